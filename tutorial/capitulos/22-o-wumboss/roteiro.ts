import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';

const ARENA = fileURLToPath(new URL('fornecidos/data/arena.csv', import.meta.url));

/** Abre a arena no jogo completo, pega o equipamento e espera pelo rugido do Wumboss. */
export async function roteiro(pagina: Page): Promise<void> {
  const escolha = pagina.waitForEvent('filechooser');
  await pagina.getByRole('button', { name: 'Abrir sala…' }).click();
  await (await escolha).setFiles(ARENA);
  await pagina.getByRole('button', { name: 'Começar', exact: true }).click();
  const diario = pagina.getByRole('log');
  await expect(diario).toContainText('A Arena');

  for (let passo = 0; passo < 5; passo++) await pagina.keyboard.press('ArrowRight');
  await pagina.keyboard.press('2');
  await expect(diario).toContainText('Espada');

  for (let turno = 0; turno < 10; turno++) {
    if ((await diario.textContent())?.includes('o teto racha')) break;
    await pagina.keyboard.press('Space');
  }
  await expect(diario).toContainText('O Wumboss ruge, e o teto racha.');
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 3000;

import { expect, type Page } from '@playwright/test';

/** Abre o viveiro, pisa em uma brasa e pega a moringa, com o Boitatá no encalço. */
export async function roteiro(pagina: Page): Promise<void> {
  await pagina.getByRole('button', { name: 'Viveiro' }).click();
  await pagina.getByRole('button', { name: 'Começar', exact: true }).click();
  const diario = pagina.getByRole('log');
  await expect(diario).toContainText('O Viveiro');

  for (const tecla of ['ArrowUp', 'ArrowLeft', 'ArrowDown']) await pagina.keyboard.press(tecla);
  await expect(diario).toContainText('Brasa');
  await expect(diario).toContainText('Moringa');
  await expect(diario).toContainText('Boitatá');
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 2500;

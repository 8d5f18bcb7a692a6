import { expect, type Page } from '@playwright/test';

const SETAS: Record<string, string> = {
  '↑': 'ArrowUp',
  '→': 'ArrowRight',
  '↓': 'ArrowDown',
  '←': 'ArrowLeft',
};

/** Troca de arma duas vezes, tenta atirar sem flechas e derruba um goblin de longe. */
export async function roteiro(pagina: Page): Promise<void> {
  const teclar = async (teclas: string): Promise<void> => {
    for (const tecla of teclas) await pagina.keyboard.press(SETAS[tecla] ?? tecla);
  };
  const painel = pagina.locator('#status');
  const diario = pagina.getByRole('log');
  await expect(painel).toContainText('ataque 2');

  await teclar('↓→2');
  await expect(painel).toContainText('ataque 4');
  await teclar('↓↓3');
  await expect(painel).toContainText('ataque 5');
  await expect(painel.locator('.na-mao')).toHaveAccessibleName('Arco');

  await teclar('→f');
  await expect(diario).toContainText('Não há munição.');
  await teclar('→f');
  await expect(diario).toContainText('Lia acerta Goblin: 5 de dano.');
  await expect(diario).toContainText('Goblin caiu.');
}

import { expect, type Page } from '@playwright/test';

/** Joga, recomeça duas vezes e confere que as teclas vão só para a partida nova. */
export async function roteiro(pagina: Page): Promise<void> {
  await pagina.evaluate(() => (location.hash = 'semente=tatu'));
  await pagina.reload();
  const status = pagina.locator('#status');
  await expect(status).toContainText('Turno 0,');

  for (let vez = 0; vez < 2; vez++) {
    await pagina.keyboard.press('Space');
    await pagina.keyboard.press('Space');
    await expect(status).toContainText('Turno 2,');
    await pagina.keyboard.press('c');
    await pagina.keyboard.type('recomecar');
    await pagina.keyboard.press('Enter');
    await pagina.keyboard.press('Escape');
    await expect(status).toContainText('Turno 0,');
  }

  await pagina.keyboard.press('Space');
  await expect(status).toContainText('Turno 1,');
  await expect(pagina.getByText('Semente: tatu')).toHaveCount(3);
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 500;

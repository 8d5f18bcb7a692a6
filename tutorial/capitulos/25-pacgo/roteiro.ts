import { expect, type Page } from '@playwright/test';

/** Pede uma curva antes da hora, come três pastilhas e um cogumelo, e confere o placar. */
export async function roteiro(pagina: Page): Promise<void> {
  const placar = pagina.getByRole('region', { name: 'Placar' });
  await expect(pagina.locator('[data-cartao=abertura]')).toBeVisible();
  await pagina.clock.install({ time: 0 });
  await pagina.clock.pauseAt(60_000);
  await pagina.keyboard.press('Enter');
  await pagina.clock.runFor(1600);

  await pagina.keyboard.press('ArrowLeft');
  await pagina.keyboard.press('ArrowUp');
  await pagina.clock.runFor(650);
  await expect(placar).toContainText('Pontos 130');
  await expect(placar).toContainText('Poder 10 s');
}

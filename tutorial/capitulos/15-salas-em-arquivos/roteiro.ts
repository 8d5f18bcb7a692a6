import { expect, type Page } from '@playwright/test';

/** Confere que a sala veio do arquivo, e que duas jogadas recusadas não gastam o turno. */
export async function roteiro(pagina: Page): Promise<void> {
  const diario = pagina.getByRole('log');
  const painel = pagina.locator('#status');
  // A serpente desta linha só existe no CSV.
  await expect(pagina.locator('#texto')).toContainText('P _ g _ V V _ _ s _ P');

  await pagina.keyboard.press('ArrowUp');
  await expect(diario).toContainText('Não dá para atravessar a Parede.');
  await pagina.keyboard.press('KeyF');
  await expect(diario).toContainText('Não há inimigo ao alcance.');
  await expect(painel).toContainText('Turno 0,');

  await pagina.keyboard.press('ArrowRight');
  await expect(painel).toContainText('Turno 1,');
  await pagina.evaluate(() => new Promise(requestAnimationFrame));
}

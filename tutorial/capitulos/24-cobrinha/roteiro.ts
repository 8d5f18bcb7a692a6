import { expect, type Page } from '@playwright/test';

/** Come as duas frutas que esta semente põe no caminho, e faz um U com duas teclas no mesmo tique. */
export async function roteiro(pagina: Page): Promise<void> {
  await expect(pagina.locator('[data-cartao=abertura]')).toBeVisible();
  await pagina.clock.install({ time: 0 });
  await pagina.clock.pauseAt(60_000);
  await pagina.evaluate(() => (location.hash = '#jogo=cobrinha&semente==s70223'));
  await pagina.getByRole('button', { name: 'Começar' }).press('Enter');
  await pagina.clock.runFor(1600 + 11 * 150);

  await pagina.keyboard.press('ArrowUp');
  await pagina.keyboard.press('ArrowLeft');
  await pagina.clock.runFor(3 * 150);
  const placar = pagina.getByRole('region', { name: 'Placar' });
  await expect(placar).toContainText('Pontos 6');
  await expect(placar).toContainText('Tamanho 5');
}

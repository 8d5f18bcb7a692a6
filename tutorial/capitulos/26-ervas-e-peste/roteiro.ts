import { expect, type Page } from '@playwright/test';

/** Abre a fase das rolhas, colhe uma erva e deixa as nuvens patrulharem. */
export async function roteiro(pagina: Page): Promise<void> {
  await pagina.evaluate(() => (location.hash = 'jogo=ervas&fase=3'));
  await pagina.getByRole('button', { name: 'Começar' }).click();
  const placar = pagina.getByLabel('Placar');
  // A linha de cima é segura enquanto ninguém tira as rolhas.
  const passos = ['Up', 'Up', ...Array<string>(5).fill('Left'), 'Down', 'Down', 'Left'];
  for (const passo of passos) await pagina.keyboard.press(`Arrow${passo}`);
  await expect(placar).toContainText(/Ervas 1\/8\s*Passos 10/);
  await expect.poll(async () => Number(await placar.getAttribute('data-turno'))).toBeGreaterThan(1);
}

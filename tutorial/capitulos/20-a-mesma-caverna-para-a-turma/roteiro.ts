import { expect, type Page } from '@playwright/test';

/** Joga as mesmas teclas com duas sementes, e confere que só a mesma semente repete a partida. */
export async function roteiro(pagina: Page): Promise<void> {
  const diario = pagina.getByRole('log');
  await expect(diario).toContainText(/Semente: [a-z]+-\d{3}/);

  const jogar = async (semente: string): Promise<string> => {
    await pagina.evaluate((texto) => (location.hash = `semente=${texto}`), semente);
    await pagina.reload();
    await expect(diario).toContainText(`Semente: ${semente}`);
    for (const tecla of ['Space', ...'aasss']) await pagina.keyboard.press(tecla);
    await expect(pagina.locator('#status')).not.toContainText('Turno 0,');
    return (await pagina.locator('aside').innerText()).replace(semente, '');
  };

  const primeira = await jogar('tatu-427');
  expect(await jogar('sapo-100'), 'outra semente, outra partida').not.toBe(primeira);
  expect(await jogar('tatu-427'), 'a mesma semente, a mesma partida').toBe(primeira);
}

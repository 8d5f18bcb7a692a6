import { expect, type Page } from '@playwright/test';

/** Confere que as vagas são sorteadas, e espera o gatinho chegar e se agachar. */
export async function roteiro(pagina: Page): Promise<void> {
  const mapa = pagina.locator('#texto');
  const diario = pagina.getByRole('log');

  // Com o acaso preso em um ponto da régua, sabemos quem sai em cada vaga.
  for (const [acaso, inimigo, item] of [
    [0.2, 'g', 'u'],
    [0.6, 'o', 'f'],
  ] as const) {
    await pagina.addInitScript(`Math.random = () => ${acaso};`);
    await pagina.reload();
    await expect(mapa).toContainText(`P P P _ P P _ ${inimigo} _ _ P`);
    await expect(mapa).toContainText(`P r _ _ V V _ ${item} _ _ P`);
  }

  const ateOVao = [
    'Space',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowDown',
    'ArrowDown',
    'ArrowRight',
  ];
  for (const tecla of ateOVao) await pagina.keyboard.press(tecla);
  await expect(diario).toContainText('O Gatinho Fofo se agacha para o bote.');
  await expect(diario).not.toContainText('Derrota.');
  await pagina.evaluate(() => new Promise(requestAnimationFrame));
}

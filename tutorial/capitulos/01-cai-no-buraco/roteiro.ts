import { expect, type Page } from '@playwright/test';

/** Confere, nos pixels da tela, que o poço, o nome, o herói e a frase foram desenhados. */
export async function roteiro(pagina: Page): Promise<void> {
  const tela = pagina.getByRole('img', { name: 'Lia caiu no buraco!' });
  await expect(tela).toBeVisible();

  // Uma casa vazia é quase lisa; um desenho ou um texto tem partes claras e escuras.
  const contraste = (coluna: number, linha: number): Promise<number> =>
    tela.evaluate(
      (canvas: HTMLCanvasElement, casa) => {
        const escala = canvas.width / 624;
        const [x = 0, y = 0] = casa.map((numero) => (28 + numero * 64) * escala);
        const area = canvas.getContext('2d')?.getImageData(x, y, 56 * escala, 56 * escala);
        const verdes = [...(area?.data ?? [])].filter((_, indice) => indice % 4 === 1);
        return Math.max(...verdes) - Math.min(...verdes);
      },
      [coluna, linha],
    );

  for (const linha of [1, 4, 5, 8]) {
    await expect
      .poll(() => contraste(4, linha), `um desenho na linha ${linha}`)
      .toBeGreaterThan(40);
  }
  expect(await contraste(4, 2), 'a casa vazia abaixo do poço').toBeLessThan(40);
}

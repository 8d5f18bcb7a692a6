import { expect, type Page } from '@playwright/test';

/** Anda com as quatro setas e confere, nos pixels, que o herói não deixou rastro. */
export async function roteiro(pagina: Page): Promise<void> {
  const tela = pagina.getByRole('img');
  const ver = (trecho: string): Promise<void> =>
    expect(tela).toHaveAccessibleName(new RegExp(trecho));
  const apertar = async (tecla: string, vezes = 1): Promise<void> => {
    for (let vez = 0; vez < vezes; vez++) await pagina.keyboard.press(tecla);
  };
  // Uma casa vazia é quase lisa; um desenho tem partes claras e escuras.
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

  await ver('heroi na coluna 4, linha 5');
  await apertar('ArrowRight', 3);
  await apertar('ArrowDown', 2);
  await ver('heroi na coluna 7, linha 7');
  await apertar('ArrowLeft');
  await apertar('ArrowUp');
  await ver('heroi na coluna 6, linha 6');
  await expect.poll(() => contraste(6, 6), 'o herói na casa nova').toBeGreaterThan(100);
  expect(await contraste(4, 5), 'a casa de onde ele saiu').toBeLessThan(40);
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

import { expect, type Page } from '@playwright/test';

/** Confere, nos pixels, que há parede e chão, e dá uma volta pela sala. */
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
        const [x = 0, y = 0] = casa.map((numero) => (52 + numero * 48) * escala);
        const area = canvas.getContext('2d')?.getImageData(x, y, 40 * escala, 40 * escala);
        const verdes = [...(area?.data ?? [])].filter((_, indice) => indice % 4 === 1);
        return Math.max(...verdes) - Math.min(...verdes);
      },
      [coluna, linha],
    );

  await ver('heroi na coluna 4, linha 5');
  await apertar('ArrowRight');
  await ver('heroi na coluna 5, linha 5');
  await expect.poll(() => contraste(5, 5), 'o herói').toBeGreaterThan(100);
  expect(await contraste(5, 7), 'uma parede de dentro').toBeGreaterThan(60);
  expect(await contraste(7, 6), 'uma casa de chão').toBeLessThan(60);
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

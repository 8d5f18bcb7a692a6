import { expect, type Page } from '@playwright/test';

/** Bate em uma parede de dentro e em uma de fora. */
export async function roteiro(pagina: Page): Promise<void> {
  const tela = pagina.getByRole('img');
  const ver = (trecho: string): Promise<void> =>
    expect(tela).toHaveAccessibleName(new RegExp(trecho));
  const apertar = async (tecla: string, vezes = 1): Promise<void> => {
    for (let vez = 0; vez < vezes; vez++) await pagina.keyboard.press(tecla);
  };

  await ver('heroi na coluna 4, linha 5');
  await apertar('ArrowLeft', 8);
  await ver('Ai! Uma parede.; heroi na coluna 1, linha 5');
  await apertar('ArrowRight', 4);
  await ver('^heroi na coluna 5, linha 5');
  await apertar('ArrowDown', 4);
  await ver('Ai! Uma parede.; heroi na coluna 5, linha 6');
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

import { expect, type Page } from '@playwright/test';

/** Vai até um goblin e tenta passar por dentro dele. */
export async function roteiro(pagina: Page): Promise<void> {
  const tela = pagina.getByRole('img');
  const ver = (trecho: string): Promise<void> =>
    expect(tela).toHaveAccessibleName(new RegExp(trecho));
  const apertar = async (tecla: string, vezes = 1): Promise<void> => {
    for (let vez = 0; vez < vezes; vez++) await pagina.keyboard.press(tecla);
  };

  await ver('"Grok".*"Zug".*"Brutus"');
  await apertar('ArrowUp', 2);
  await apertar('ArrowRight', 3);
  await apertar('ArrowUp');
  await apertar('ArrowRight', 3);
  await ver('Brutus rosna.*goblin na coluna 8, linha 2; heroi na coluna 7, linha 2');
  await apertar('ArrowDown', 4);
  await apertar('ArrowRight');
  await apertar('ArrowDown', 3);
  await ver('Zug rosna.*heroi na coluna 8, linha 7');
  await apertar('ArrowLeft');
  await apertar('ArrowDown');
  await apertar('ArrowRight');
  await ver('Zug rosna.*heroi na coluna 7, linha 8');
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

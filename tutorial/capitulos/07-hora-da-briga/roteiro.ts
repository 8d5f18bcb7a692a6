import { expect, type Page } from '@playwright/test';

/** Deixa os goblins chegarem, derruba um deles e troca golpes com o maior. */
export async function roteiro(pagina: Page): Promise<void> {
  const tela = pagina.getByRole('img');
  const ver = (trecho: string): Promise<void> =>
    expect(tela).toHaveAccessibleName(new RegExp(trecho));
  const apertar = async (tecla: string, vezes = 1): Promise<void> => {
    for (let vez = 0; vez < vezes; vez++) await pagina.keyboard.press(tecla);
  };

  await ver('Lia tem 10 de vida');
  await apertar('Space', 6);
  await ver('Grok tira 1 de Lia.; Lia tem 9 de vida');
  await apertar('ArrowUp');
  await ver('Lia tira 2 de Grok.; Zug tira 1 de Lia.; Lia tem 8 de vida');
  await apertar('ArrowUp');
  await ver('Lia tira 2 de Brutus.*Brutus tira 3 de Lia.; Lia tem 4 de vida');
  await ver('Turno 8; goblin [^;]+; goblin [^;]+; heroi');
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

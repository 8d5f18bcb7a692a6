import { expect, type Page } from '@playwright/test';

/** Perde uma partida, recomeça e ganha a seguinte. */
export async function roteiro(pagina: Page): Promise<void> {
  const tela = pagina.getByRole('img');
  const ver = (trecho: string): Promise<void> =>
    expect(tela).toHaveAccessibleName(new RegExp(trecho));
  const apertar = async (tecla: string, vezes = 1): Promise<void> => {
    for (let vez = 0; vez < vezes; vez++) await pagina.keyboard.press(tecla);
  };
  const setas = { N: 'ArrowUp', S: 'ArrowDown', L: 'ArrowRight', O: 'ArrowLeft' };
  const teclas = new Map(Object.entries(setas));
  const jogar = async (jogadas: string): Promise<void> => {
    for (const jogada of jogadas) await apertar(teclas.get(jogada) ?? 'Space');
  };

  await ver('Pegue a chave.*chave na coluna 9, linha 1.*saida/fechada');
  await apertar('Space', 15);
  await ver('Fim de jogo.*Lia tem 0 de vida; Turno 11;');
  await apertar('Enter');
  await ver('^Pegue a chave.*Lia tem 10 de vida; Turno 0;');
  await jogar('NL.NNLLLLLLNNLL');
  await ver('Você pegou a chave!');
  await jogar('SSOOSSSOOOSSSOOO');
  await ver('Você escapou!.*heroi na coluna 1, linha 9');
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

import { expect, type Page } from '@playwright/test';

const TECLAS: Record<string, string> = {
  N: 'ArrowUp',
  S: 'ArrowDown',
  L: 'ArrowRight',
  O: 'ArrowLeft',
};

/** Vence a sala, recomeça e confere que o orc anda na metade da velocidade dos outros. */
export async function roteiro(pagina: Page): Promise<void> {
  const ver = (trecho: RegExp): Promise<void> =>
    expect(pagina.locator('#tela')).toHaveAttribute('aria-label', trecho);
  // Cada letra é uma direção, e o ponto é esperar.
  const jogar = async (jogadas: string): Promise<void> => {
    for (const jogada of jogadas) await pagina.keyboard.press(TECLAS[jogada] ?? 'Space');
  };

  await ver(/orc na coluna 7, linha 2/);
  await jogar('LLLSSL');
  await ver(/Serpente tira 3 de Lia/);
  await jogar('LLLLNNL');
  await ver(/Você pegou a chave/);
  await jogar('SSSSOOSSSSLL');
  await ver(/Você escapou!/);

  await pagina.keyboard.press('Enter');
  await jogar('S');
  await ver(/orc na coluna 6, linha 2; serpente na coluna 7, linha 4/);
  await jogar('S');
  await ver(/orc na coluna 6, linha 2; serpente na coluna 7, linha 3/);
  await jogar('LL.');
  await ver(/Turno 5;.*orc na coluna 5, linha 3/);
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

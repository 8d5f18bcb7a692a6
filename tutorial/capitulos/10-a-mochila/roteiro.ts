import { expect, type Page } from '@playwright/test';

const TECLAS: Record<string, string> = {
  N: 'ArrowUp',
  S: 'ArrowDown',
  L: 'ArrowRight',
  O: 'ArrowLeft',
};

/** Junta os itens, confere o efeito de cada um e vence; depois recomeça e se equipa de novo. */
export async function roteiro(pagina: Page): Promise<void> {
  const ver = (trecho: RegExp): Promise<void> =>
    expect(pagina.locator('#tela')).toHaveAttribute('aria-label', trecho);
  // Cada letra é uma direção, e o ponto é esperar.
  const jogar = async (jogadas: string): Promise<void> => {
    for (const jogada of jogadas) await pagina.keyboard.press(TECLAS[jogada] ?? 'Space');
  };

  const ateAArmadura = 'SSLLSSSSSSSOO';
  const ateOCapacete = 'SLLLLNSLLL';
  await ver(/Defesa 1.*armadura na coluna 1, linha 8/);
  await jogar(ateAArmadura);
  await ver(/Você pegou a Armadura.*Defesa 5.*armadura na coluna 3, linha 10/);
  await jogar(ateOCapacete);
  await ver(/Lia tem 7 de vida; Defesa 7/);
  await jogar('N');
  await ver(/Você pegou o Cogumelo.*Lia tem 10 de vida/);
  await jogar('NNNLLNNNN');
  await ver(/chave na coluna 5, linha 10/);
  await jogar('OOSSSSSSSSLL');
  await ver(/Você escapou!/);

  await pagina.keyboard.press('Enter');
  await jogar(ateAArmadura + ateOCapacete);
  await ver(/Você pegou o Capacete.*capacete na coluna 4, linha 10/);
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

import { expect, type Page } from '@playwright/test';

/** Espera e anda, e vê os goblins chegarem. */
export async function roteiro(pagina: Page): Promise<void> {
  const tela = pagina.getByRole('img');
  const ver = (trecho: string): Promise<void> =>
    expect(tela).toHaveAccessibleName(new RegExp(trecho));
  const apertar = async (tecla: string, vezes = 1): Promise<void> => {
    for (let vez = 0; vez < vezes; vez++) await pagina.keyboard.press(tecla);
  };

  await ver('Turno 0; goblin na coluna 1, linha 2');
  await apertar('Space');
  await ver('Turno 1; goblin na coluna 2, linha 2');
  await apertar('ArrowLeft', 2);
  await apertar('Space', 3);
  await ver('Grok mostra os dentes.*Turno 6.*heroi na coluna 2, linha 5');
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 300;

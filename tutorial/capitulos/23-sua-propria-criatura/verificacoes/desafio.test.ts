import { describe, expect, it } from 'vitest';
import { avancar, cansar, soltarOMonstro, terrenoEm } from './corredor';

/** O monstro, já apagado, dá um passo para cima de uma brasa. */
function pisarNaBrasa(): ReturnType<typeof soltarOMonstro> {
  const { jogo, monstro, rastro } = soltarOMonstro();
  cansar(monstro, jogo);
  const emFrente = jogo.sala.celula({ x: monstro.posicao.x + 1, y: 1 });
  emFrente.trocarTerreno(jogo.fabrica.criar(rastro.tipo, 'terreno'));
  avancar(monstro, jogo);
  return { jogo, monstro, rastro };
}

describe('Desafio 23: o fogo que volta', () => {
  it('apagado, ele engole a brasa em que chega', () => {
    const { jogo, monstro } = pisarNaBrasa();
    expect(terrenoEm(jogo, monstro.posicao.x).tipo, 'A brasa devia virar chão.').toBe('chao');
  });

  it('depois de engolir, ele se acende e volta a deixar rastro', () => {
    const { jogo, monstro, rastro } = pisarNaBrasa();
    expect(monstro.pose, 'Devolva um pouco de fogo a ele.').toBe('normal');
    avancar(monstro, jogo);
    expect(terrenoEm(jogo, monstro.posicao.x - 1).tipo, 'Aceso, ele deixa rastro.').toBe(
      rastro.tipo,
    );
  });
});

import { describe, expect, it } from 'vitest';
import { Trajeto } from '../../view/wumboss/cartoes/Trajeto';
import { abrirSala } from '../apoio/partidas';
import { abrir, ROTEIRO } from '../aventura/roteiro';

describe('o trajeto', () => {
  it('lista as salas na ordem da primeira chegada', () => {
    const { partida, jogar } = abrir({ desfazer: false });
    const trajeto = new Trajeto(partida);
    for (const [, trecho] of ROTEIRO) jogar(trecho);
    expect(trajeto.salas.map(({ nome }) => nome)).toEqual([
      ...new Set(ROTEIRO.map(([sala]) => sala)),
    ]);
  });

  it('prefere um inimigo a um achado, e esquece o que foi desfeito', () => {
    const { partida, jogo, jogar } = abrirSala('@e__g_>');
    const trajeto = new Trajeto(partida);
    jogar('leste,equipar espada');
    while (jogo.inimigosDerrotados === 0) jogar('leste');
    expect(trajeto.maiorFeito()?.frase).toBe('derrotar o Goblin com a Espada');
    jogar('desfazer');
    expect(trajeto.maiorFeito()?.frase).toBe('achar a Espada');
  });
});

import { describe, expect, it } from 'vitest';
import { jogoEm, ronda } from './jardim';

describe('Desafio do capítulo 26: a neblina', () => {
  it('desce, dá meia-volta na erva e sobe', () => {
    const dica = 'O símbolo é "V", o papel é "perigo", e ela começa para o sul.';
    expect(ronda(jogoEm('V1P', '010', '010', 'C0E'), 7, 'y'), dica).toBe('1 2 2 1 0 0 1');
  });

  it('derrota a curandeira que estiver no caminho', () => {
    const jogo = jogoEm('VC', 'PE');
    jogo.avancar();
    expect(jogo.situacao, 'Falta o aoEncontrar da neblina.').toBe('derrota');
  });
});

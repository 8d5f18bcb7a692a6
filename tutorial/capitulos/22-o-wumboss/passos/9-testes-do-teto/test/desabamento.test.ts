import { describe, expect, it } from 'vitest';
import { corredor } from './corredor';

const ATE_O_RUGIDO = ['esperar', 'esperar', 'esperar', 'esperar', 'esperar'];

describe('o desabamento', () => {
  it('o Wumboss marca a casa do herói antes de o teto cair', () => {
    const { sala, heroi } = corredor('_@__w', ...ATE_O_RUGIDO);
    const marcadas = sala.inimigos.flatMap((inimigo) => inimigo.casasAmeacadas);
    expect(marcadas[0]).toEqual(heroi.posicao);
  });

  it('as pedras ferem quem fica, e poupam quem se abriga', () => {
    expect(corredor('_@__w', ...ATE_O_RUGIDO, 'esperar').heroi.vida).toBe(7);
    expect(corredor('_@__w', ...ATE_O_RUGIDO, 'mover oeste').heroi.vida).toBe(10);
  });
});

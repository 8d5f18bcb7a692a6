import { describe, expect, it } from 'vitest';
import type { Submundo } from '../model/wumboss/Submundo';
import { palco } from '../view/palco';
import { montarJogo } from './montar';

/** Espera em uma sala sem inimigos. No palco ficam só os avisos do último turno. */
function esperar(turnos: number): Submundo {
  const jogo = montarJogo('___');
  for (let turno = 1; turno <= turnos; turno++) {
    palco.avisos = [];
    jogo.esperar();
  }
  return jogo;
}

describe('Desafio: o teto vai cair', () => {
  it('no turno 100 o teto desaba, e o jogo está perdido', () => {
    expect(esperar(99).situacao, 'Olhei a situação no turno 99.').toBe('jogando');
    expect(esperar(100).situacao, 'Olhei a situação no turno 100.').toBe('derrota');
  });

  it('do turno 90 em diante há um aviso', () => {
    esperar(89);
    expect(palco.avisos[0], 'No turno 89 ainda é cedo para avisar.').toBeUndefined();
    for (const turno of [90, 99]) {
      esperar(turno);
      expect(palco.avisos[0], `Não apareceu aviso no turno ${turno}.`).toBeDefined();
    }
  });
});

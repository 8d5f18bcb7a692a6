import { describe, expect, it } from 'vitest';
import { FrutaDourada } from '../model/cobrinha/entidades/FrutaDourada';
import { colunas, depoisDeComer, servir } from './terreiro';

describe('A carambola azeda', () => {
  it('tira três segmentos da cauda', () => {
    const jogo = depoisDeComer(5);
    expect(jogo.cobra.casas, 'A maçã continua dando um segmento.').toHaveLength(8);
    servir(jogo, new FrutaDourada());
    expect(jogo.cobra.casas.length, 'De 8 segmentos, deviam sobrar 5.').toBe(5);
    expect(colunas(jogo), 'Quem sai é a cauda, e não o pescoço.').toEqual([8, 7, 6, 5, 4]);
  });

  it('nunca deixa a cobra com menos de três', () => {
    for (const macas of [0, 1, 2]) {
      const { cobra } = servir(depoisDeComer(macas), new FrutaDourada());
      expect(cobra.casas.length, 'O mínimo é a cabeça, mais duas casas de corpo.').toBe(3);
    }
  });
});

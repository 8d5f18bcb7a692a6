import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escreverEndereco, lerEndereco } from '../../../controller/entrada/lerEndereco';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { novaSemente } from '../../../src/navegador/novaSemente';

const ler = (trecho: string) => lerEndereco(trecho, () => 'sorteada');

describe('o endereço da página', () => {
  it.each(['', '#', '#jogo=wumboss'])('"%s" não pede partida', (trecho) => {
    expect(ler(trecho)).toBeUndefined();
  });

  it('completa o que falta', () => {
    expect(ler('#semente=abc')).toEqual({ semente: 'abc', modo: 'classico' });
    expect(ler('#modo=expedicao')).toEqual({ semente: 'sorteada', modo: 'expedicao' });
  });

  it('não adivinha entre dois valores', () => {
    expect(() => ler('#semente=a&semente=b')).toThrow('repete "semente"');
  });

  it('leva qualquer semente, sem mudá-la', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (semente) => {
        const opcoes = { semente, modo: 'expedicao', heroi: 'cacadora', dificuldade: 'facil' };
        expect(ler(new URL(escreverEndereco(opcoes), 'file:///jogar/').hash)).toEqual(opcoes);
      }),
      { seed: 1 },
    );
  });

  it('com qualquer texto, é lido ou recusado com uma explicação', () => {
    const pedaco = fc.oneof(
      fc.constantFrom('jogo=', 'semente=', '&', '%', '%E0', 'wumboss'),
      fc.string(),
    );
    fc.assert(
      fc.property(fc.array(pedaco), (pedacos) => {
        try {
          ler(`#${pedacos.join('')}`);
        } catch (erro) {
          expect(erro).toBeInstanceOf(ErroDeOpcao);
        }
      }),
      { seed: 1 },
    );
  });

  it.each([0, 0.5, 0.999999])('a semente nova cabe na lousa (acaso %d)', (acaso) => {
    expect(novaSemente(() => acaso)).toMatch(/^[a-z]{3,6}-\d{3}$/);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escreverEndereco, jogoDoEndereco, lerEndereco } from '../../../controller/pagina/endereco';
import { conferirEscolhas } from '../../../controller/fliperama/OpcaoDoJogo';
import { ajustesDe, opcoesDe } from '../../../controller/wumboss/ajustes';
import { cartucho } from '../../../src/wumboss/cartucho';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { novaSemente } from '../../../controller/pagina/novaSemente';

function ler(trecho: string) {
  const ajustes = lerEndereco(trecho, cartucho, () => 'sorteada');
  return ajustes && opcoesDe(ajustes);
}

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
        expect(
          ler(new URL(escreverEndereco('wumboss', ajustesDe(opcoes)), 'file:///jogar/').hash),
        ).toEqual(opcoes);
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

describe('o endereço de qualquer jogo', () => {
  const valores = (...ids: string[]) => ids.map((id) => ({ id, nome: id }));
  const FASE = { id: 'fase', nome: 'Fase', valores: valores('1', '2', '3') };
  const COR = { id: 'cor', nome: 'Cor', valores: valores('azul', 'limao') };

  /** O caminho de um endereço até a mesa, que é quem confere os valores. */
  function visitar(trecho: string) {
    const jogo = jogoDoEndereco(trecho, ['wumboss', 'corrida']);
    if (jogo !== 'corrida') return jogo && { jogo };
    const pedido = lerEndereco(trecho, { id: jogo, opcoes: [FASE, COR] }, () => 'nova-1');
    const dadas = [FASE, COR].filter(({ id }) => pedido?.escolhas[id]);
    return { jogo, ...pedido, escolhas: pedido && conferirEscolhas(dadas, pedido.escolhas) };
  }

  const partida = { semente: 'pé & mão', escolhas: { cor: 'limao' } };
  it.each([
    ['#', undefined],
    ['#semente=abc', { jogo: 'wumboss' }],
    ['#jogo=Corrida', { jogo: 'corrida' }],
    ['#jogo=corrida&semente=a&modo=classico', { jogo: 'corrida', semente: 'a', escolhas: {} }],
    ['#jogo=corrida&cor=Limão', { jogo: 'corrida', semente: 'nova-1', escolhas: { cor: 'limao' } }],
    [escreverEndereco('corrida', partida), { jogo: 'corrida', ...partida }],
  ])('%s', (trecho, visita) => expect(visitar(trecho)).toEqual(visita));

  it.each([
    ['#jogo=xadrez', 'As opções são: wumboss, corrida.'],
    ['#jogo=corrida&fase=9', 'Use: 1, 2, 3.'],
    ['#jogo=corrida&sement=a', 'Não seria "semente"?'],
    ['#jogo=corrida&fase=1&fase=2', 'repete "fase"'],
    ['#jogo=corrida&modo=expedicao', 'Não conheço "modo"'],
  ])('%s é recusado', (trecho, causa) => expect(() => visitar(trecho)).toThrow(causa));
});

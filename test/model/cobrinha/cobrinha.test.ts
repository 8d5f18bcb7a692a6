import { describe, expect, it } from 'vitest';
import type { Cobrinha } from '../../../model/cobrinha/Cobrinha';
import { FrutaComum } from '../../../model/cobrinha/entidades/FrutaComum';
import { FrutaDourada } from '../../../model/cobrinha/entidades/FrutaDourada';
import { comando } from '../../../model/nucleo/Comando';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import { cartucho } from '../../../src/cobrinha/cartucho';
import { cobrinhaEm } from '../../apoio/cobrinha';

const CAMPO = '....... ....... ..>.... ....... .......';
const RUMOS = { n: 'norte', s: 'sul', l: 'leste', o: 'oeste' };

/** Cada letra é uma curva; um ponto é um tique, e um `*` é um tique com a fruta bem à frente. */
function jogar(jogo: Cobrinha, roteiro: string, { semFruta = true } = {}) {
  for (const letra of roteiro) {
    if (letra in RUMOS) {
      jogo.executar(comando('mover', RUMOS[letra]));
      continue;
    }
    if (letra === '*') jogo.fruta!.posicao = { ...jogo.cobra.cabeca, x: jogo.cobra.cabeca.x + 1 };
    else if (semFruta && jogo.fruta) jogo.fruta.posicao = { x: -9, y: -9 };
    jogo.avancar();
  }
  return jogo;
}
const casas = ({ cobra }: Cobrinha) => cobra.casas.map(({ x, y }) => `${x}${y}`).join(' ');

describe('a cobra', () => {
  it('começa com três segmentos, e anda uma casa por tique', () => {
    const jogo = cobrinhaEm(CAMPO);
    expect(casas(jogo)).toBe('22 12 02');
    expect(casas(jogar(jogo, 'n'))).toBe('22 12 02');
    expect(casas(jogar(jogo, '..'))).toBe('20 21 22');
  });

  it('tem cinco velocidades', () => {
    const passos = ['1', '2', '3', '4', '5'].map(
      (velocidade) =>
        cartucho.criar({ semente: '', escolhas: { velocidade, tabuleiro: 'aberto' } })
          .duracaoDoTique,
    );
    expect(passos).toEqual([1000, 500, 150, 90, 35]);
  });

  it.each([
    ['ignora a meia-volta', 'o.', '32 22 12'],
    ['faz duas curvas rápidas uma em cada passo, sem se morder', 'no..', '11 21 22'],
    ['ignora a segunda curva se ela desfaz a primeira', 'ns..', '20 21 22'],
    ['não guarda mais que duas curvas', 'nls...', '41 31 21'],
  ])('%s', (_, roteiro, esperado) => {
    const jogo = jogar(cobrinhaEm(CAMPO), roteiro);
    expect([jogo.situacao, casas(jogo)]).toEqual(['jogando', esperado]);
  });

  it.each([
    ['borda', CAMPO, '.....'],
    ['borda', CAMPO, 'n...'],
    ['borda', CAMPO, 's...'],
    ['borda', CAMPO, 'n.o...'],
    ['pedra', '.... ..># ....', '.'],
    ['corpo', CAMPO, '**n.o.s.'],
  ])('morre ao bater em: %s', (batida, desenho, roteiro) => {
    const jogo = jogar(cobrinhaEm(desenho), roteiro.slice(0, -1));
    expect(jogo.situacao).toBe('jogando');
    expect(jogar(jogo, '.')).toMatchObject({ situacao: 'derrota', batida });
  });

  it('pode entrar na casa de que a cauda está saindo', () => {
    const jogo = jogar(cobrinhaEm(CAMPO), '*n.o.s.l.');
    expect([jogo.situacao, casas(jogo)]).toEqual(['jogando', '32 22 21 31']);
  });

  it.each([
    ['.....', '02'],
    ['n...', '24'],
    ['s...', '20'],
    ['n.o...', '61'],
  ])('com a opção, atravessa a borda: %s', (roteiro, cabeca) => {
    expect(casas(jogar(cobrinhaEm(CAMPO, { atravessa: true }), roteiro))).toMatch(
      new RegExp(`^${cabeca}`),
    );
  });

  it('não se mexe depois do fim', () => {
    const jogo = jogar(cobrinhaEm(CAMPO), '.....');
    expect(jogar(jogo, '..')).toMatchObject({ turno: 5, cobra: { cabeca: { x: 6, y: 2 } } });
    expect(() => jogar(jogo, 'n')).toThrow(JogadaRecusada);
  });
});

describe('as frutas', () => {
  it.each([
    [FrutaComum, 1],
    [FrutaDourada, 5],
  ])('dão os seus pontos, e um segmento só', (Classe, pontos) => {
    const jogo = jogar(cobrinhaEm(CAMPO, { frutas: [Classe] }), '*');
    expect([jogo.pontos, casas(jogo)]).toEqual([pontos, '32 22 12 02']);
  });

  it('a dourada sai perto de uma vez em dez', () => {
    const frutas = [FrutaComum, FrutaDourada];
    const douradas = Array.from({ length: 500 }, (_, i) =>
      cobrinhaEm(CAMPO, { frutas, semente: `${i}` }),
    ).filter(({ fruta }) => fruta instanceof FrutaDourada);
    expect(douradas.length).toBeGreaterThan(30);
    expect(douradas.length).toBeLessThan(70);
  });

  it('nunca nascem na cobra nem na pedra, e encher o tabuleiro vence', () => {
    const jogo = cobrinhaEm('..>. .##. ....');
    for (let volta = 0; volta < 20; volta++) {
      for (const passo of ['.', 's.', '.', 'o.', '.', '.', 'n.', '.', 'l.', '.']) {
        if (!jogo.fruta) break;
        const { x, y } = jogo.fruta.posicao;
        expect(`${casas(jogo)} 11 21`).not.toContain(`${x}${y}`);
        jogar(jogo, passo, { semFruta: false });
      }
    }
    expect(jogo.resumir()).toMatchObject({ situacao: 'vitoria', pontos: 7 });
    expect(jogo.cobra.casas).toHaveLength(10);
  });
});

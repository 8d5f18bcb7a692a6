import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { alcancaveis, caminhoMaisCurto } from '../../../model/grade/caminhos';
import { Grade } from '../../../model/grade/Grade';
import { haLinhaDeVisao } from '../../../model/grade/linhaDeVisao';
import { distancia, vizinhas } from '../../../model/grade/posicoes';

const LADO = 7;
const casa = fc.record({ x: fc.nat(LADO - 1), y: fc.nat(LADO - 1) });
const paredes = fc
  .array(fc.nat(3), { minLength: LADO * LADO, maxLength: LADO * LADO })
  .map((dados) => new Grade(LADO, LADO, ({ x, y }) => dados[y * LADO + x] === 0));

describe('Grade', () => {
  it('não dá a volta nas bordas', () => {
    const grade = new Grade(3, 2, ({ x, y }) => `${x}${y}`);
    expect(grade.valores).toEqual(['00', '10', '20', '01', '11', '21']);
    expect([grade.em({ x: 3, y: 0 }), grade.em({ x: -1, y: 1 })]).toEqual([undefined, undefined]);
  });
});

describe('os caminhos', () => {
  it('têm o tamanho que uma conta feita de outro jeito diz ser o menor', () => {
    fc.assert(
      fc.property(paredes, casa, casa, (grade, origem, destino) => {
        const livre = (p) => grade.em(p) === false;
        fc.pre(livre(origem) && livre(destino));
        const casas = new Grade(LADO, LADO, (p) => ({
          p,
          passos: distancia(p, origem) ? Infinity : 0,
        }));
        for (let rodada = 0; rodada < LADO * LADO; rodada++) {
          for (const c of casas.valores.filter(({ p }) => livre(p))) {
            c.passos = Math.min(
              c.passos,
              ...vizinhas(c.p).map((v) => (casas.em(v)?.passos ?? Infinity) + 1),
            );
          }
        }
        const caminho = caminhoMaisCurto(grade, origem, destino, livre);
        expect(caminho?.length ?? Infinity).toBe(casas.em(destino)!.passos);
        expect(
          caminho?.every((p, i) => livre(p) && distancia(p, caminho[i - 1] ?? origem) === 1) ??
            true,
        ).toBe(true);
        expect(alcancaveis(grade, origem, livre)).toHaveLength(
          casas.valores.filter((c) => c.passos < Infinity).length,
        );
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('a linha de visão', () => {
  it('não muda quando a sala é espelhada ou girada', () => {
    fc.assert(
      fc.property(paredes, casa, casa, (grade, a, b) => {
        const ve = haLinhaDeVisao(a, b, (p) => grade.em(p)!);
        for (const virar of [
          ({ x, y }) => ({ x: LADO - 1 - x, y }),
          ({ x, y }) => ({ x: y, y: x }),
        ]) {
          expect(haLinhaDeVisao(virar(a), virar(b), (p) => grade.em(virar(p))!)).toBe(ve);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

import { describe, expect, it } from 'vitest';
import { ler, RAIZ } from '../../../../ferramentas/sistema/arquivos';
import { expect as nosso } from '../../../../ferramentas/bancada/motor/testes/expect';

class Ponto {
  x = 1;
}
const ciclo = () => {
  const a: Record<string, unknown> = {};
  return Object.assign(a, { a });
};
const lancar = (erro: unknown) => () => {
  throw erro;
};
// prettier-ignore
const valores = (): unknown[] => [
  undefined, null, true, false, 0, -0, 1, 2, NaN, 2n, '', '1', 'orc', 'um orc',
  [], [undefined], Array(1), [1], [1, 2], [2, 1], [NaN], ['orc'], [[1]], [{ x: 1 }], new Uint8Array([1]),
  {}, { x: 1 }, { x: 1, y: undefined }, { x: 2 }, { x: { y: [1] } }, { 0: 1, length: 1 }, new Ponto(), ciclo(),
  new Set([1, 2]), new Set([2, 1]), new Set([{ x: 1 }]), new Map([[1, 2]]), new Map([[1, 3]]),
  new Date(1), new Date(2), /a/, /b/, new Error('a'), new Error('b'), new TypeError('a'),
  () => 1, lancar(new Error('um orc')), lancar(new Error('')), lancar('orc'),
];
const ARGUMENTOS: Record<string, unknown[]> = {
  toBe: valores(),
  toEqual: valores(),
  toContain: [undefined, 1, NaN, '', 'orc', '1', { x: 1 }],
  toHaveLength: [0, 1, 2, 3],
  toBeDefined: [undefined],
  toBeUndefined: [undefined],
  toBeInstanceOf: [Ponto, Error, TypeError, Array, Object],
  toBeGreaterThan: [0, 1, NaN],
  toBeLessThan: [0, 2, NaN],
  toThrow: [undefined, '', 'orc', 'goblin'],
};

function queixa(comparar: () => void): string | undefined {
  try {
    comparar();
    return undefined;
  } catch (erro) {
    return (erro as Error).message;
  }
}

describe('o expect da oficina', () => {
  it('é comparado em todo o subconjunto', () => {
    const declaradas = ler(RAIZ, 'ferramentas/bancada/motor/testes/subconjunto.d.ts').match(
      /\bto[A-Z]\w+/g,
    );
    expect(Object.keys(ARGUMENTOS)).toEqual(declaradas);
  });

  it.each(Object.entries(ARGUMENTOS))('concorda com o Vitest em %s', (nome, argumentos) => {
    const discordancias = valores().flatMap((valor) =>
      argumentos.flatMap((argumento) =>
        [false, true].flatMap((negar) => {
          const passa = (um: typeof nosso) => {
            const comparacoes = negar ? um(valor).not : um(valor);
            return queixa(() => comparacoes[nome as 'toBe'](argumento)) === undefined;
          };
          const vitest = passa(expect);
          return passa(nosso) === vitest ? [] : [{ valor, argumento, negar, vitest }];
        }),
      ),
    );
    expect(discordancias).toEqual([]);
  });

  it('diz a dica, o que esperava e o que veio', () => {
    expect(queixa(() => nosso([new Ponto()], 'Veja o passo 2.').toEqual(['a']))).toBe(
      "Veja o passo 2.\nEsperava ['a'], mas veio [Ponto { x: 1 }].",
    );
    expect(queixa(() => nosso(false, 'Veja o passo 2.').toBe(true))).toBe('Veja o passo 2.');
    expect(queixa(() => nosso(undefined, 'Veja o passo 2.').toBeDefined())).toBe('Veja o passo 2.');
    expect(queixa(() => nosso(3).not.toBe(3))).toBe('Não esperava 3, mas veio 3.');
    expect(queixa(() => nosso([1]).toBe([1]))).toContain('use toEqual');
    expect(queixa(() => nosso(() => 1).toThrow())).toContain('não houve erro nenhum');
  });
});

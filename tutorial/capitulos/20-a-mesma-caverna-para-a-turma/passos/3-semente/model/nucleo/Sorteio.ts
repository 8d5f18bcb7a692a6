import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Mistura as letras de um texto em um número. Textos parecidos dão números bem diferentes. */
function misturar(texto: string): number {
  let mistura = 0x811c9dc5;
  for (let i = 0; i < texto.length; i++) {
    mistura = Math.imul(mistura ^ texto.charCodeAt(i), 0x5bd1e995);
    mistura ^= mistura >>> 15;
  }
  return mistura;
}

/** O acaso de uma partida. A mesma semente dá sempre os mesmos resultados, na mesma ordem. */
export class Sorteio {
  private gerador: RandomGenerator;

  /** @param semente - Qualquer texto. */
  constructor(semente: string) {
    // Há dois jeitos de codificar um "é"; normalizar faz os dois darem a mesma caverna.
    const numeros = [1, 2, 3, 4].map((n) => misturar(`${n}:${semente.normalize()}:fim`));
    this.gerador = xoroshiro128plusFromState(numeros);
  }

  /** Um inteiro de `minimo` a `maximo`, incluindo os dois. */
  inteiro(minimo: number, maximo: number): number {
    return uniformInt(this.gerador, minimo, maximo);
  }

  /** Uma das opções, todas com a mesma chance. */
  escolher<T>(opcoes: readonly T[]): T {
    if (opcoes.length === 0) throw new RangeError('Não há o que sortear: a lista está vazia.');
    return opcoes[this.inteiro(0, opcoes.length - 1)] as T;
  }

  /** Uma das opções, com chance proporcional ao peso. Se todos os pesos são 0, nenhuma. */
  escolherComPeso<T>(opcoes: readonly T[], peso: (opcao: T) => number): T | undefined {
    const total = opcoes.reduce((soma, opcao) => soma + peso(opcao), 0);
    let resto = uniformFloat64(this.gerador) * total;
    return opcoes.find((opcao) => (resto -= peso(opcao)) < 0);
  }

  /** Uma cópia da lista, em outra ordem. */
  embaralhar<T>(lista: readonly T[]): T[] {
    const monte = [...lista];
    return lista.flatMap(() => monte.splice(this.inteiro(0, monte.length - 1), 1));
  }
}

/** O sorteio que todo mundo usa. */
export const sorteio = new Sorteio('tatu-427');

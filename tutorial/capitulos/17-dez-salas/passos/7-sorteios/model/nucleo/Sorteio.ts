/** O acaso do jogo. */
export class Sorteio {
  /** Um inteiro de `minimo` a `maximo`, incluindo os dois. */
  inteiro(minimo: number, maximo: number): number {
    return minimo + Math.floor(Math.random() * (maximo - minimo + 1));
  }

  /** Uma das opções, todas com a mesma chance. */
  escolher<T>(opcoes: readonly T[]): T {
    if (opcoes.length === 0) throw new RangeError('Não há o que sortear: a lista está vazia.');
    return opcoes[this.inteiro(0, opcoes.length - 1)] as T;
  }

  /** Uma das opções, com chance proporcional ao peso. Se todos os pesos são 0, nenhuma. */
  escolherComPeso<T>(opcoes: readonly T[], peso: (opcao: T) => number): T | undefined {
    const total = opcoes.reduce((soma, opcao) => soma + peso(opcao), 0);
    let resto = Math.random() * total;
    return opcoes.find((opcao) => (resto -= peso(opcao)) < 0);
  }

  /** Uma cópia da lista, em outra ordem. */
  embaralhar<T>(lista: readonly T[]): T[] {
    const monte = [...lista];
    return lista.flatMap(() => monte.splice(this.inteiro(0, monte.length - 1), 1));
  }
}

/** O sorteio que todo mundo usa. */
export const sorteio = new Sorteio();

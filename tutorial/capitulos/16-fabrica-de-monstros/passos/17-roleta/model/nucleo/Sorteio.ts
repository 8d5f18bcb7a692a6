/** O acaso do jogo. */
export class Sorteio {
  /** Um inteiro de `minimo` a `maximo`, incluindo os dois. */
  inteiro(minimo: number, maximo: number): number {
    return minimo + Math.floor(Math.random() * (maximo - minimo + 1));
  }

  /** Uma das opções, com chance proporcional ao peso. Se todos os pesos são 0, nenhuma. */
  escolherComPeso<T>(opcoes: readonly T[], peso: (opcao: T) => number): T | undefined {
    const total = opcoes.reduce((soma, opcao) => soma + peso(opcao), 0);
    let resto = Math.random() * total;
    return opcoes.find((opcao) => (resto -= peso(opcao)) < 0);
  }
}

/** O sorteio que todo mundo usa. */
export const sorteio = new Sorteio();

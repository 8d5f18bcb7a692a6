/** O acaso do jogo. */
export class Sorteio {
  /** Um inteiro de `minimo` a `maximo`, incluindo os dois. */
  inteiro(minimo: number, maximo: number): number {
    return minimo + Math.floor(Math.random() * (maximo - minimo + 1));
  }
}

/** O sorteio que todo mundo usa. */
export const sorteio = new Sorteio();

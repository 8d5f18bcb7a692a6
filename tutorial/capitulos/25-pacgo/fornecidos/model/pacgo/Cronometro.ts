/** Quantos tiques cabem em um segundo. Três segundos são `3 * SEGUNDO`. */
export const SEGUNDO = 10;

/** Uma contagem regressiva, em tiques. Ela não olha o relógio: só anda quando alguém manda. */
export class Cronometro {
  private tiques = 0;

  /** Quantos tiques faltam. */
  get restante(): number {
    return this.tiques;
  }

  /** Se a contagem está em andamento. */
  get correndo(): boolean {
    return this.tiques > 0;
  }

  /** Começa a contagem. Se já havia uma, ela é esquecida. */
  ligar(tiques: number): void {
    // Passo 5.
  }

  /** Passa um tique, e diz se a contagem acabou justo agora. */
  passar(): boolean {
    // Passo 5.
    return false;
  }
}

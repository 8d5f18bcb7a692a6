/**
 * Uma seta: tem direção e tamanho. Serve para posições, velocidades e empurrões. Um vetor nunca
 * muda: cada conta devolve outro, como acontece com os números.
 */
export class Vetor {
  /** A seta que não sai do lugar. */
  static readonly ZERO = new Vetor(0, 0);

  /**
   * @param x - Quanto ela anda para a direita.
   * @param y - Quanto ela anda para baixo.
   */
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  /** Esta seta, e depois a outra. */
  mais(outro: Vetor): Vetor {
    return new Vetor(this.x + outro.x, this.y + outro.y);
  }

  /** A mesma seta, esticada ou encolhida. */
  vezes(fator: number): Vetor {
    return new Vetor(this.x * fator, this.y * fator);
  }

  /** O comprimento da seta, pelo teorema de Pitágoras. */
  get tamanho(): number {
    return 0; // Passo 5.
  }

  /** A mesma seta, encurtada se passar do tamanho máximo. */
  limitado(maximo: number): Vetor {
    return this; // Passo 5.
  }
}

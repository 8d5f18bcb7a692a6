/** Um lugar. O canto de cima, à esquerda, é (0, 0). */
export interface Posicao {
  /** Cresce para a direita. */
  readonly x: number;
  /** Cresce para baixo. */
  readonly y: number;
}

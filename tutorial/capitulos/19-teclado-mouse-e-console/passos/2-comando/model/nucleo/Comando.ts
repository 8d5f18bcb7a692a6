/**
 * Um pedido ao jogo. São só dados: por isso um comando pode vir do teclado, do mouse, do terminal
 * ou de um robô, e pode ser guardado para rever a partida depois.
 */
export interface Comando {
  /** Quem pediu, contando a partir de 1. */
  readonly jogador: number;
  /** O que fazer: `mover`, `atacar`... */
  readonly verbo: string;
  /** Os detalhes, como `['norte']` ou `[3, 4]`. */
  readonly argumentos: readonly (string | number)[];
}

/** Monta um comando do primeiro jogador. */
export function comando(verbo: string, ...argumentos: (string | number)[]): Comando {
  return { jogador: 1, verbo, argumentos };
}

/** O desenho de uma sala, do qual a fábrica constrói a sala de verdade. */
export interface Planta {
  /** O nome da sala. */
  readonly nome: string;
  /** Um texto por linha e um símbolo por casa, como `['PPP', 'P_P', 'PPP']`. */
  readonly linhas: readonly string[];
}

/** Os símbolos de uma planta que marcam um lugar, em vez de dizer o que há nele. */
export const MARCAS = {
  /** Uma vaga para um inimigo sorteado. */
  inimigo: '?',
  /** Uma vaga para um item sorteado. */
  item: '!',
} as const;

/** O desenho de uma sala, do qual a fábrica constrói a sala de verdade. */
export interface Planta {
  /** O nome da sala. */
  readonly nome: string;
  /** Um texto por linha e um símbolo por casa, como `['PPP', 'P_P', 'PPP']`. */
  readonly linhas: readonly string[];
}

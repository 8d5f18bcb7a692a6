/** O que a busca pode achar: um pedaço de página, de um título até o seguinte. */
export interface Trecho {
  /** O link, a partir da raiz do site. */
  readonly endereco: string;
  /** A parte do site. Os `bastidores` são o que o manual diz a quem mexe no projeto. */
  readonly parte: 'manual' | 'tutorial' | 'bastidores' | 'api';
  /** O título da página. */
  readonly pagina: string;
  /** O título da seção. Vazio, no começo da página. */
  readonly secao: string;
  /** A prosa, sem marcação. */
  readonly texto: string;
}

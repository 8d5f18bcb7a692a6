import { ErroDoJogo } from './ErroDoJogo';

/** Algo a corrigir em um arquivo. Linhas e colunas contam a partir de 1. */
export interface Problema {
  /** A linha, como aparece no editor. */
  readonly linha: number;
  /** A coluna; em uma planilha, o número da célula. */
  readonly coluna: number;
  /** A causa e, quando possível, o conserto. */
  readonly mensagem: string;
}

/** Escreve um problema em uma linha, com o lugar onde ele está. */
export function descreverProblema(arquivo: string, { linha, coluna, mensagem }: Problema): string {
  return `${arquivo}, linha ${linha}, coluna ${coluna}: ${mensagem}`;
}

/** Um arquivo (sala, sprite, mapa) não pôde ser usado. */
export class ErroDeArquivo extends ErroDoJogo {
  /**
   * @param arquivo - O nome do arquivo.
   * @param problemas - Tudo o que foi encontrado de errado nele.
   */
  constructor(
    readonly arquivo: string,
    readonly problemas: readonly Problema[],
  ) {
    super(problemas.map((problema) => descreverProblema(arquivo, problema)).join('\n'));
  }
}

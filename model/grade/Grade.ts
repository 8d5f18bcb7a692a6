import type { Posicao } from '../nucleo/Posicao';

/** As medidas de um retângulo, em casas. */
export interface Tamanho {
  /** Quantas colunas. */
  readonly largura: number;
  /** Quantas linhas. */
  readonly altura: number;
}

/** Diz se a posição cai dentro de um retângulo deste tamanho. */
export function dentro({ x, y }: Posicao, { largura, altura }: Tamanho): boolean {
  return x >= 0 && y >= 0 && x < largura && y < altura;
}

/** Um tabuleiro retangular, com um valor em cada casa. */
export class Grade<T> implements Tamanho {
  /** O conteúdo de todas as casas, em ordem de leitura. */
  readonly valores: readonly T[];

  /**
   * @param largura - Quantas colunas.
   * @param altura - Quantas linhas.
   * @param preencher - Cria o valor de cada casa, em ordem de leitura.
   */
  constructor(
    readonly largura: number,
    readonly altura: number,
    preencher: (posicao: Posicao) => T,
  ) {
    const valores: T[] = [];
    for (let y = 0; y < altura; y++) {
      for (let x = 0; x < largura; x++) valores.push(preencher({ x, y }));
    }
    this.valores = valores;
  }

  /** O valor de uma casa, ou `undefined` fora do tabuleiro. */
  em(posicao: Posicao): T | undefined {
    if (!dentro(posicao, this)) return undefined;
    return this.valores[posicao.y * this.largura + posicao.x];
  }
}

import type { Mundo } from '../../../model/espaco/Mundo';
import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';

/** O espaço, seja de que tamanho for, é mostrado dentro deste retângulo de pixels. */
const JANELA = { largura: 448, altura: 336 };

/** Traduz as medidas do modelo, que partem do centro, para pixels, que partem do canto. */
export class Luneta {
  /** O tamanho do mundo, em pixels. */
  readonly tamanho: Tamanho;
  private readonly escala: number;

  /** @param mundo - O que precisa caber na tela. */
  constructor({ largura, altura }: Mundo) {
    this.escala = Math.min(JANELA.largura / largura, JANELA.altura / altura);
    this.tamanho = { largura: 2 * this.medida(largura / 2), altura: 2 * this.medida(altura / 2) };
  }

  /** Um comprimento, em pixels. O mínimo impede que algo suma, em um mundo enorme. */
  medida(comprimento: number, minimo = 1): number {
    return Math.max(minimo, Math.round(comprimento * this.escala));
  }

  /** Onde fica um ponto. */
  ponto({ x, y }: Posicao): Posicao {
    const { largura, altura } = this.tamanho;
    return { x: largura / 2 + x * this.escala, y: altura / 2 + y * this.escala };
  }

  /** Os lugares em que algo aparece: quem está cruzando a borda é visto dos dois lados. */
  aparicoes({ x, y }: Posicao, alcance: number): Posicao[] {
    const copias = (valor: number, medida: number): number[] => {
      if (Math.abs(valor) < alcance) return [valor, valor + medida];
      return Math.abs(valor - medida) < alcance ? [valor, valor - medida] : [valor];
    };
    const { largura, altura } = this.tamanho;
    return copias(x, largura).flatMap((x) => copias(y, altura).map((y) => ({ x, y })));
  }
}

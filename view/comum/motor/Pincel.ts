import { Color, vec, type ExcaliburGraphicsContext } from 'excalibur';
import type { Posicao } from '../../../model/nucleo/Posicao';

/** Os ajustes de um carimbo. */
export interface Jeito {
  /** De 0, invisível, a 1. */
  readonly opacidade?: number;
  /** Se troca a esquerda pela direita. */
  readonly espelhado?: boolean;
  /** O giro, em radianos. */
  readonly giro?: number;
}

/** Desenha na cena sempre em pixels inteiros, para nada sair borrado. */
export class Pincel {
  /** @param tela - Onde o Excalibur está desenhando este quadro. */
  constructor(private readonly tela: ExcaliburGraphicsContext) {}

  /** Desenha uma imagem com o canto neste ponto. */
  colar(imagem: HTMLCanvasElement, { x, y }: Posicao, opacidade = 1): void {
    this.carimbar(
      imagem,
      { x: x + (imagem.width >> 1), y: y + (imagem.height >> 1) },
      { opacidade },
    );
  }

  /** Desenha uma imagem com o centro neste ponto. */
  carimbar(imagem: HTMLCanvasElement | undefined, centro: Posicao, jeito: Jeito = {}): void {
    if (!imagem) return;
    const { tela } = this;
    tela.save();
    tela.opacity = Math.max(0, Math.min(1, jeito.opacidade ?? 1));
    tela.translate(Math.round(centro.x), Math.round(centro.y));
    if (jeito.giro) tela.rotate(jeito.giro);
    if (jeito.espelhado) tela.scale(-1, 1);
    tela.drawImage(imagem, -(imagem.width >> 1), -(imagem.height >> 1));
    tela.restore();
  }

  /** Pinta um retângulo, a partir do canto de cima, à esquerda. */
  retangulo(
    x: number,
    y: number,
    largura: number,
    altura: number,
    cor: string,
    opacidade = 1,
  ): void {
    const tinta = Color.fromHex(cor);
    tinta.a = Math.max(0, Math.min(1, opacidade));
    this.tela.drawRectangle(vec(Math.round(x), Math.round(y)), largura, altura, tinta);
  }

  /** Pinta os quatro cantos de um quadrado, como uma mira. */
  cantos({ x, y }: Posicao, lado: number, cor: string, opacidade = 1): void {
    const [esquerda, topo] = [x - lado / 2, y - lado / 2];
    for (const fimX of [0, 1]) {
      for (const fimY of [0, 1]) {
        this.retangulo(
          esquerda + fimX * (lado - 4),
          topo + fimY * (lado - 1),
          4,
          1,
          cor,
          opacidade,
        );
        this.retangulo(
          esquerda + fimX * (lado - 1),
          topo + 1 + fimY * (lado - 5),
          1,
          3,
          cor,
          opacidade,
        );
      }
    }
  }
}

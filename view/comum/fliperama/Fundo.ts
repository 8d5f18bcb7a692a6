import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Motor } from '../motor/Motor';
import type { Pincel } from '../motor/Pincel';

/** Um retângulo da cena, em pixels. */
export type Area = Posicao & Tamanho;

/** Até quantos pixels de lado o mundo é pintado de uma vez. */
const LADO_INTEIRO = 1024;
/** Quanto se pinta além da janela, para que a câmera ande um pouco antes de repintar. */
const FOLGA = 128;

/** A imagem do que não se mexe. De um mundo enorme, só guarda o pedaço em volta da janela. */
export class Fundo {
  private pronto: { area: Area; imagem: HTMLCanvasElement } | undefined;

  /**
   * @param motor - Quem empresta a tela.
   * @param pintar - Pinta uma área, nas coordenadas do mundo.
   */
  constructor(
    private readonly motor: Motor,
    private readonly pintar: (tela: CanvasRenderingContext2D, area: Area) => void,
  ) {}

  /** Esquece a imagem. Ela será pintada de novo no próximo quadro. */
  apagar(): void {
    this.pronto = undefined;
  }

  /** Mostra o fundo, pintando-o antes se for preciso. */
  desenhar(pincel: Pincel, mundo: Tamanho, janela: Area): void {
    if (!this.pronto || !contem(this.pronto.area, recortar(janela, 0, mundo))) {
      const pequeno = Math.max(mundo.largura, mundo.altura) <= LADO_INTEIRO;
      const area = recortar(janela, pequeno ? Infinity : FOLGA, mundo);
      const tela = this.motor.rascunho('fundo', area.largura, area.altura);
      tela.save();
      tela.translate(-area.x, -area.y);
      this.pintar(tela, area);
      tela.restore();
      this.pronto = { area, imagem: tela.canvas };
    }
    pincel.colar(this.pronto.imagem, this.pronto.area);
  }
}

/** A parte do mundo que fica na janela, ou a até `folga` pixels dela. */
function recortar(janela: Area, folga: number, mundo: Tamanho): Area {
  const [x, y] = [Math.max(0, janela.x - folga), Math.max(0, janela.y - folga)];
  const largura = Math.min(mundo.largura, janela.x + janela.largura + folga) - x;
  const altura = Math.min(mundo.altura, janela.y + janela.altura + folga) - y;
  return { x, y, largura, altura };
}

function contem(fora: Area, dentro: Area): boolean {
  return (
    dentro.x >= fora.x &&
    dentro.y >= fora.y &&
    dentro.x + dentro.largura <= fora.x + fora.largura &&
    dentro.y + dentro.altura <= fora.y + fora.altura
  );
}

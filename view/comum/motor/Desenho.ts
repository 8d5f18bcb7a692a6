import { Graphic, type ExcaliburGraphicsContext } from 'excalibur';
import { LADO } from '../arte/Arte';

/** Sprites empilhados, como o herói e o que ele veste, na forma que um `Actor` sabe mostrar. */
export class Desenho extends Graphic {
  /** @param imagens - De baixo para cima. */
  constructor(public imagens: readonly HTMLCanvasElement[] = []) {
    super({ width: LADO, height: LADO });
  }

  /** Outro desenho, com as mesmas imagens. */
  clone(): Desenho {
    return new Desenho(this.imagens);
  }

  /** O Excalibur chama este método na hora de desenhar. */
  protected _drawImage(tela: ExcaliburGraphicsContext, x: number, y: number): void {
    for (const imagem of this.imagens) {
      tela.drawImage(imagem, x + (LADO - imagem.width) / 2, y + (LADO - imagem.height) / 2);
    }
  }
}

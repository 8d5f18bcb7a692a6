import { Actor, type Scene } from 'excalibur';
import { Pincel } from './Pincel';

/** Uma folha transparente sobre a cena inteira. Cada acabamento desenha na sua. */
export abstract class Camada extends Actor {
  /**
   * @param cena - A cena em que ela entra.
   * @param z - A altura na pilha: a maior fica por cima.
   */
  constructor(cena: Scene, z: number) {
    super({ z });
    this.graphics.forceOnScreen = true;
    this.graphics.onPostDraw = (tela) => this.desenhar(new Pincel(tela));
    cena.add(this);
  }

  /** Desenha um quadro. */
  protected abstract desenhar(pincel: Pincel): void;
}

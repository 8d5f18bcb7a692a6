import { Actor } from 'excalibur';
import type { Ocupante } from '../../../model/wumboss/Peca';
import type { Arte } from '../../comum/arte/Arte';
import { Desenho } from '../../comum/motor/Desenho';
import { figurino } from './figurino';
import { centroDe, Z } from './medidas';

/** Representa na cena uma criatura ou um item. Não decide nada: só imita o modelo. */
export class Ator extends Actor {
  /** O que ele mostra neste momento. */
  readonly desenho = new Desenho();
  private animacoes: (readonly HTMLCanvasElement[])[] = [];

  /** @param arte - De onde vêm os sprites. */
  constructor(private readonly arte: Arte) {
    super();
    this.graphics.use(this.desenho);
  }

  /** Fica no lugar e na pose da entidade. */
  imitar(ocupante: Ocupante): void {
    this.pos = centroDe(ocupante.posicao);
    this.z = Z[ocupante.categoria];
    this.animacoes = figurino(ocupante, this.arte);
  }

  /** Mostra um quadro da animação. Depois do último, volta ao primeiro. */
  mostrarQuadro(numero: number): void {
    this.desenho.imagens = this.animacoes.flatMap(
      (quadros) => quadros[numero % quadros.length] ?? [],
    );
  }

  /** Olha para a esquerda, se `dx` é negativo, ou para a direita, se é positivo. */
  virar(dx: number): void {
    if (dx !== 0) this.graphics.flipHorizontal = dx < 0;
  }
}

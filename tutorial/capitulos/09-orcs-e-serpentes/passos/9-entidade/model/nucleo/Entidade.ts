import { desenhar } from '../../view/palco';
import type { Posicao } from './Posicao';

/** Qualquer coisa que exista em um jogo. */
export abstract class Entidade {
  abstract readonly tipo: string;
  abstract readonly nome: string;
  /** Onde ela está. */
  posicao: Posicao = { x: 0, y: 0 };

  /** Põe a figura dela no palco. */
  mostrar(): void {
    desenhar(this.tipo, this.posicao.x, this.posicao.y);
  }
}

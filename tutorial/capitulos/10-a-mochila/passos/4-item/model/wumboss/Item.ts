import { Entidade } from '../nucleo/Entidade';

/** Algo que o herói pega do chão ao passar por cima. O bônus vale enquanto estiver na mochila. */
export abstract class Item extends Entidade {
  /** Distingue os itens das outras peças do jogo. */
  readonly categoria = 'item';
}

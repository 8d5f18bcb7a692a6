import { Entidade } from '../nucleo/Entidade';

/** Quanto um item soma a cada atributo, como `{ defesa: 4 }`. */
export interface Bonus {
  readonly ataque?: number;
  readonly defesa?: number;
}

/** Algo que o herói pega do chão ao passar por cima. O bônus vale enquanto estiver na mochila. */
export abstract class Item extends Entidade {
  /** Distingue os itens das outras peças do jogo. */
  readonly categoria = 'item';
  /** O que ele soma aos atributos de quem o carrega. */
  readonly bonus: Bonus = {};
}

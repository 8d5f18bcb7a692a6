import { Entidade } from '../nucleo/Entidade';
import type { Heroi } from './entidades/herois/Heroi';
import type { Submundo } from './Submundo';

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
  /** O comando que o usa. Sem verbo, o item age sozinho. */
  readonly verbo: 'equipar' | 'beber' | 'usar' | undefined = undefined;

  /** Gancho: o herói o tirou do chão. O normal é ir para a mochila. */
  aoSerPego(heroi: Heroi, _jogo: Submundo): void {
    heroi.guardar(this);
  }

  /** Gancho: quem joga deu o comando do {@link Item.verbo}. Não gasta o turno. */
  usar(_heroi: Heroi, _jogo: Submundo): void {}
}

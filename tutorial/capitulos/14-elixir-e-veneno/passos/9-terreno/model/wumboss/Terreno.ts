import { Entidade } from '../nucleo/Entidade';

/** Aquilo de que uma célula é feita: chão, parede, poça... */
export abstract class Terreno extends Entidade {
  /** Distingue os terrenos das outras peças do jogo. */
  readonly categoria = 'terreno';
  /** Se barra os passos, a vista e as flechas. */
  readonly solido: boolean = false;
  /** Se faz mal a quem pisa. Os inimigos dão a volta. */
  readonly perigoso: boolean = false;
}

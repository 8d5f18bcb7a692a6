import { Entidade } from '../nucleo/Entidade';

/** Algo que a cobra come. A `frequencia` da ficha diz se ela é comum ou rara. */
export abstract class Fruta extends Entidade {
  /** Quantos pontos ela vale. */
  abstract readonly pontos: number;
}

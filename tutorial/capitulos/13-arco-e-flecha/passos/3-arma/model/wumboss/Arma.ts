import { Item } from './Item';

/** Um item que o herói empunha para atacar. */
export abstract class Arma extends Item {
  /** O ataque do herói com ela na mão. */
  abstract readonly ataque: number;
}

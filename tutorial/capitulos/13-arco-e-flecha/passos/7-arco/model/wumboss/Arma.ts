import type { Heroi } from './entidades/herois/Heroi';
import { Item } from './Item';

/** Um item que o herói empunha para atacar. */
export abstract class Arma extends Item {
  /** Uma arma só vale depois do comando `equipar`. */
  override readonly verbo = 'equipar';
  /** O ataque do herói com ela na mão. */
  abstract readonly ataque: number;
  /** A quantos passos ela alcança. */
  readonly alcance: number = 1;

  /** Empunha a arma. */
  override usar(heroi: Heroi): void {
    heroi.empunhar(this);
  }
}

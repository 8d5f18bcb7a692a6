import { Heroi } from './Heroi';

/** Uma experiência: um herói que bate mais forte. */
export class HeroiComEspada extends Heroi {
  override readonly ataque = 4;
}

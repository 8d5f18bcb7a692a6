import { Scene } from 'excalibur';
import { Arte } from '../../arte/Arte';
import { Motor } from '../motor/Motor';

/** A sala em que o herói está, com um ator para cada coisa que ele vê. */
export class CenaDaSala extends Scene {
  /**
   * @param motor - Quem desenha.
   * @param arte - De onde vêm os sprites.
   */
  constructor(
    readonly motor: Motor,
    readonly arte: Arte,
  ) {
    super();
  }
}

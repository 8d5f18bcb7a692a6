import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** Tão rápida que joga duas vezes. */
export class Vespa extends Inimigo {
  readonly tipo = 'vespa';
  readonly nome = 'Vespa';

  readonly vidaMaxima = 1;
  readonly ataque = 2;
  readonly defesa = 0;

  protected override agir(jogo: Submundo): void {
    super.agir(jogo);
    super.agir(jogo);
  }
}

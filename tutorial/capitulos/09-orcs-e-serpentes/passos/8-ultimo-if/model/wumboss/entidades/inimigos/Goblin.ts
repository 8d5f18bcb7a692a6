import { Inimigo } from '../../Inimigo';

/** O morador mais comum do Submundo. Sozinho, quase não assusta. */
export class Goblin extends Inimigo {
  readonly tipo = 'goblin';
  readonly nome = 'Goblin';

  readonly vidaMaxima = 2;
  readonly ataque = 2;
  readonly defesa = 0;
}

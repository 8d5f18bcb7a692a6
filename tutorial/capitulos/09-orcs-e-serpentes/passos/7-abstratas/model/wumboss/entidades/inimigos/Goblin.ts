import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';

/** O morador mais comum do Submundo. Sozinho, quase não assusta. */
export class Goblin extends Inimigo {
  readonly vidaMaxima = 2;
  readonly ataque = 2;
  readonly defesa = 0;

  constructor(posicao: Posicao) {
    super('goblin', 'Goblin', posicao);
  }
}

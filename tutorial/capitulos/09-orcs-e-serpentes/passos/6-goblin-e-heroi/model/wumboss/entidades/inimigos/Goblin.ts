import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';

/** O morador mais comum do Submundo. Sozinho, quase não assusta. */
export class Goblin extends Inimigo {
  constructor(posicao: Posicao) {
    super('goblin', 'Goblin', posicao, 2, 2, 0);
  }
}

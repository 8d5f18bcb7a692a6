import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';

/** O morador mais comum do Submundo. Sozinho, quase não assusta. */
export class Goblin extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'goblin',
    nome: 'Goblin',
    descricao: 'Fraco, mas raramente anda sozinho.',
    simbolo: 'g',
    emoji: '👺',
  };

  readonly vidaMaxima = 2;
  readonly ataque = 2;
  readonly defesa = 0;
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';

/** Lento, mas de couro grosso: a faquinha nem o arranha. */
export class Orc extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'orc',
    nome: 'Orc',
    descricao: 'Forte e lento: só age um turno sim, outro não.',
    simbolo: 'o',
    emoji: '👹',
  };

  readonly vidaMaxima = 4;
  readonly ataque = 6;
  readonly defesa = 3;
  override readonly turnosPorPasso = 2;
}

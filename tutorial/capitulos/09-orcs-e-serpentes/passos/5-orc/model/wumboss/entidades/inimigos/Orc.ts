import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';

/** Lento, mas de couro grosso: a faquinha nem o arranha. */
export class Orc extends Inimigo {
  override readonly turnosPorPasso = 2;

  constructor(posicao: Posicao) {
    super('orc', 'Orc', posicao, 4, 6, 3);
  }
}

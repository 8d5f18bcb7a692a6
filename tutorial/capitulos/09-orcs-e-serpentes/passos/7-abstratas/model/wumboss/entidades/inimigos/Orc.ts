import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';

/** Lento, mas de couro grosso: a faquinha nem o arranha. */
export class Orc extends Inimigo {
  readonly vidaMaxima = 4;
  readonly ataque = 6;
  readonly defesa = 3;
  override readonly turnosPorPasso = 2;

  constructor(posicao: Posicao) {
    super('orc', 'Orc', posicao);
  }
}

import { Inimigo } from '../../Inimigo';

/** Lento, mas de couro grosso: a faquinha nem o arranha. */
export class Orc extends Inimigo {
  readonly tipo = 'orc';
  readonly nome = 'Orc';

  readonly vidaMaxima = 4;
  readonly ataque = 6;
  readonly defesa = 3;
  override readonly turnosPorPasso = 2;
}

import { Inimigo } from '../../Inimigo';

/** Morre com um golpe, mas a mordida dói: vence quem ataca primeiro. */
export class Serpente extends Inimigo {
  readonly tipo = 'serpente';
  readonly nome = 'Serpente';

  readonly vidaMaxima = 1;
  readonly ataque = 4;
  readonly defesa = 0;
}

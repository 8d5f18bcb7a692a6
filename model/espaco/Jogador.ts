import type { Gato } from './Gato';
import { Manche } from './Manche';

/** Um dos dois lados do duelo. As naves explodem e são trocadas; o jogador fica. */
export class Jogador {
  /** O que ele quer que a nave faça. */
  readonly manche = new Manche();
  /** Quantas rodadas ele já venceu. */
  pontos = 0;

  /**
   * @param numero - 1 ou 2, como nos comandos.
   * @param nome - O nome que aparece no placar.
   * @param gato - Quem ele escolheu para pilotar.
   */
  constructor(
    readonly numero: number,
    readonly nome: string,
    readonly gato: Gato,
  ) {}
}

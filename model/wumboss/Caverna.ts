import type { Posicao } from '../nucleo/Posicao';
import type { Sala } from './Sala';

/** Todas as salas de uma partida. Quem liga umas às outras são as passagens de cada uma. */
export class Caverna {
  /**
   * @param salas - As salas, em ordem de número.
   * @param inicio - A casa da sala 1 em que o herói cai.
   */
  constructor(
    readonly salas: readonly Sala[],
    readonly inicio: Posicao,
  ) {}

  /** A sala que tem este número. */
  sala(numero: number): Sala {
    const sala = this.salas[numero - 1];
    if (!sala) throw new RangeError(`A caverna não tem a sala ${numero}.`);
    return sala;
  }
}

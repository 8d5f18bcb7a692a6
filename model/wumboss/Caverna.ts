import type { Posicao } from '../nucleo/Posicao';
import type { Enredo } from './Enredo';
import type { Sala } from './Sala';

/** Todas as salas de uma partida. Quem liga umas às outras são as passagens de cada uma. */
export class Caverna {
  /**
   * @param salas - As salas, em ordem de número.
   * @param inicio - A casa da sala 1 em que o herói cai.
   * @param enredo - A história e a meta, se a caverna é a de uma aventura.
   */
  constructor(
    readonly salas: readonly Sala[],
    readonly inicio: Posicao,
    readonly enredo?: Enredo,
  ) {}

  /** A sala que tem este número. */
  sala(numero: number): Sala {
    const sala = this.salas[numero - 1];
    if (!sala) throw new RangeError(`A caverna não tem a sala ${numero}.`);
    return sala;
  }
}

import { Entidade } from '../nucleo/Entidade';

/** Quem pilota uma nave. Todos voam igual: o que muda é a cara, a voz e a pose de vencedor. */
export abstract class Gato extends Entidade {
  /** A altura do miado, em hertz: 400 é um vozeirão, e 900, um fiapo de voz. */
  abstract readonly voz: number;
  /** O que ele diz quando ganha o duelo. */
  abstract readonly bordao: string;
}

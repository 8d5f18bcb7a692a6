import type { Ficha } from '../nucleo/Ficha';
import type { AjustesDoCorpo } from './Ajustes';
import { Corpo } from './Corpo';
import { Vetor } from './Vetor';

/** O maior novelo de lã do universo. Nenhum gato resiste à atração dele. */
export class Planeta extends Corpo {
  /** A ficha do planeta. */
  static readonly ficha: Ficha = { id: 'planeta', nome: 'Planeta Novelo', emoji: '🧶' };

  readonly massa: number;
  readonly raio: number;
  override readonly fixo = true;

  /** @param ajustes - Como ele é, e onde fica. */
  constructor({ massa, raio, x, y }: AjustesDoCorpo) {
    super();
    this.massa = massa;
    this.raio = raio;
    this.posicao = new Vetor(x, y);
  }
}

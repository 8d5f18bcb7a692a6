import { Entidade } from '../nucleo/Entidade';
import type { Criatura } from './Criatura';
import type { Submundo } from './Submundo';

/** Os números de uma criatura que um item ou um efeito pode aumentar. */
export type Atributo = 'ataque' | 'defesa' | 'visao';

/** Quanto somar a cada atributo, como `{ defesa: 4 }`. */
export type Bonus = Readonly<Partial<Record<Atributo, number>>>;

/** Algo que acompanha uma criatura e muda o que ela consegue fazer: um item ou um efeito. */
export abstract class Modificador extends Entidade {
  /** O que ele soma aos atributos de quem o carrega. */
  readonly bonus: Bonus = {};

  /** Gancho: um turno passou para quem o carrega. */
  aCadaTurno(_dono: Criatura, _jogo: Submundo): void {}
}

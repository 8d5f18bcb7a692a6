import type { Ficha } from '../../../nucleo/Ficha';
import { descreverBonus } from '../../descreverBonus';
import { Item, type Bonus } from '../../Item';

const BONUS: Bonus = { ataque: 2, defesa: 1 };

/** Tem espinhos: protege e machuca. */
export class Escudo extends Item {
  static readonly ficha: Ficha = {
    id: 'escudo',
    nome: 'Escudo',
    descricao: descreverBonus(BONUS),
    emoji: '🛡️',
  };

  override readonly bonus = BONUS;
}

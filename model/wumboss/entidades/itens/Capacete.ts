import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Protege menos que a armadura, mas soma com ela. */
export class Capacete extends Item {
  static readonly ficha: Ficha = {
    id: 'capacete',
    nome: 'Capacete',
    descricao: 'Defesa +2.',
    simbolo: 'h',
    emoji: '🪖',
  };

  override readonly bonus = { defesa: 2 };
}

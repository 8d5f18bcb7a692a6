import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** A melhor proteção da caverna. */
export class Armadura extends Item {
  static readonly ficha: Ficha = {
    id: 'armadura',
    nome: 'Armadura',
    artigo: 'a',
    descricao: 'Defesa +4.',
    simbolo: 'r',
    emoji: '🛡️',
  };

  override readonly bonus = { defesa: 4 };
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Ilumina mais longe. Em troca, os inimigos também notam o herói mais cedo. */
export class Tocha extends Item {
  static readonly ficha: Ficha = {
    id: 'tocha',
    nome: 'Tocha',
    artigo: 'a',
    descricao: 'Visão +2.',
    simbolo: 't',
    emoji: '🔥',
  };
}

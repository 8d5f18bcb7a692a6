import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Uma proteção é um item com bônus de defesa. A pose `vestido` a desenha na cabeça do herói. */
export class PanelaAmassada extends Item {
  static readonly ficha: Ficha = {
    id: 'panela-amassada',
    nome: 'Panela Amassada',
    artigo: 'a',
    descricao: 'Defesa +1. O amassado prova que funciona.',
    emoji: '🍳',
  };

  override readonly bonus = { defesa: 1 };
}

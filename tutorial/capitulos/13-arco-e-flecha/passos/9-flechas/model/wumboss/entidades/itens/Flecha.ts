import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** A munição do arco. Aparece em pilhas de uma ou duas. */
export class Flecha extends Item {
  static readonly ficha: Ficha = {
    id: 'flecha',
    nome: 'Flecha',
    artigo: 'a',
    descricao: 'Munição para o arco.',
    simbolo: 'f',
    emoji: '🪶',
  };

  override readonly empilhavel = true;

  override quantidade = 2;
}

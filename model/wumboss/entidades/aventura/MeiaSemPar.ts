import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** O dinheiro da aventura. Uma moeda é só isto: um item que se empilha. */
export class MeiaSemPar extends Item {
  static readonly ficha: Ficha = {
    id: 'meia-sem-par',
    nome: 'Meia sem Par',
    artigo: 'a',
    descricao: 'Então é para cá que elas vêm! Vale dinheiro na Venda do Saci.',
    emoji: '🧦',
  };

  override readonly empilhavel = true;
}

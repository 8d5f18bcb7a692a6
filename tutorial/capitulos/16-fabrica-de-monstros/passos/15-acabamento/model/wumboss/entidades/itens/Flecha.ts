import type { Ficha } from '../../../nucleo/Ficha';
import type { Sorteio } from '../../../nucleo/Sorteio';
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

  override aoSerCriado(sorteio: Sorteio): void {
    this.quantidade = sorteio.inteiro(1, 2);
  }
}

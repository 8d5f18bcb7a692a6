import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Não faz nada sozinha: é a saída que pergunta por ela. */
export class Chave extends Item {
  static readonly ficha: Ficha = {
    id: 'chave',
    nome: 'Chave',
    artigo: 'a',
    descricao: 'Abre a saída.',
    simbolo: 'k',
    emoji: '🗝️',
  };
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Não faz nada sozinha: é a passagem trancada que pergunta por ela. */
export class Chave extends Item {
  static readonly ficha: Ficha = {
    id: 'chave',
    nome: 'Chave',
    artigo: 'a',
    descricao: 'Abre as portas trancadas.',
    simbolo: 'k',
    emoji: '🗝️',
  };
}

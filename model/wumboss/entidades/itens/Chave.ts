import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Não faz nada sozinha: é a passagem trancada que pergunta por ela. */
export class Chave extends Item {
  static readonly ficha: Ficha = {
    id: 'chave',
    nome: 'Chave',
    artigo: 'a',
    descricao: 'Abre a porta do Wumboss.',
    simbolo: 'k',
    emoji: '🗝️',
  };
}

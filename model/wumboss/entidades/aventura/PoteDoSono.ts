import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Não faz nada: quem dá a vitória a quem o pega é a linha `Meta:` da aventura. */
export class PoteDoSono extends Item {
  static readonly ficha: Ficha = {
    id: 'pote-do-sono',
    nome: 'Pote do Sono',
    descricao: 'O sono da vila inteira. Encostando o ouvido, dá para ouvir o ronco.',
    emoji: '🏺',
  };
}

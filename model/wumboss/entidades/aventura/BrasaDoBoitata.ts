import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** O prêmio da sala secreta: um item pode ter mais de um bônus. */
export class BrasaDoBoitata extends Item {
  static readonly ficha: Ficha = {
    id: 'brasa-do-boitata',
    nome: 'Brasa do Boitatá',
    artigo: 'a',
    descricao: 'Ataque +1 e visão +2. Não queima o bolso de quem cuida da mata.',
    emoji: '🔥',
  };

  override readonly bonus = { ataque: 1, visao: 2 };
}

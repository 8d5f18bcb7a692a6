import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Clareia quase uma sala inteira: um quebra-cabeça só tem graça quando se veem as peças. */
export class LamparinaDaVo extends Item {
  static readonly ficha: Ficha = {
    id: 'lamparina-da-vo',
    nome: 'Lamparina da Vó',
    artigo: 'a',
    descricao: 'Visão +4. Ela quer de volta.',
    emoji: '🪔',
  };

  override readonly bonus = { visao: 4 };
}

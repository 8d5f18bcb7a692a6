import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

/** O único remédio da caverna. Não vai para a mochila: é comido na hora. */
export class Cogumelo extends Item {
  static readonly ficha: Ficha = {
    id: 'cogumelo',
    nome: 'Cogumelo',
    descricao: 'Vida +3, até o máximo. É comido na hora.',
    simbolo: 'u',
    emoji: '🍄',
  };

  override aoSerPego(heroi: Heroi, jogo: Submundo): void {
    heroi.curar(3, jogo);
  }
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';

/** Desenhado por alguém que passou por aqui antes. */
export class Mapa extends Item {
  static readonly ficha: Ficha = {
    id: 'mapa',
    nome: 'Mapa',
    descricao: 'Mostra a planta da caverna, e o terreno e os itens de cada sala em que você entra.',
    simbolo: 'm',
    emoji: '🗺️',
  };
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Terreno } from '../../Terreno';

/** Rocha maciça: nada passa, nem a luz. */
export class Parede extends Terreno {
  static readonly ficha: Ficha = {
    id: 'parede',
    nome: 'Parede',
    artigo: 'a',
    simbolo: 'P',
    emoji: '🧱',
  };

  override readonly solido = true;
}

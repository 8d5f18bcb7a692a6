import type { Ficha } from '../../../nucleo/Ficha';
import { Terreno } from '../../Terreno';

/** O terreno em que nada acontece. */
export class Chao extends Terreno {
  static readonly ficha: Ficha = {
    id: 'chao',
    nome: 'Chão',
    simbolo: '_',
    emoji: '🟫',
  };
}

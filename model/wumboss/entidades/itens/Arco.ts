import type { Ficha } from '../../../nucleo/Ficha';
import { Arma } from '../../Arma';

/** A arma mais forte e a única que acerta de longe, enquanto houver flechas. */
export class Arco extends Arma {
  static readonly ficha: Ficha = {
    id: 'arco',
    nome: 'Arco',
    descricao: 'Ataque 5. Gasta uma flecha por tiro.',
    simbolo: 'a',
    emoji: '🏹',
  };

  readonly ataque = 5;
  override readonly alcance = 2;
  override readonly municao = 'flecha';
}

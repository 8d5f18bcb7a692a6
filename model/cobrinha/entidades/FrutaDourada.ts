import type { Ficha } from '../../nucleo/Ficha';
import { Fruta } from '../Fruta';

/** Aparece pouco, e vale por cinco. */
export class FrutaDourada extends Fruta {
  static readonly ficha: Ficha = {
    id: 'fruta-dourada',
    nome: 'Carambola dourada',
    artigo: 'a',
    simbolo: '$',
    emoji: '⭐',
    frequencia: 1,
  };

  readonly pontos = 5;
}

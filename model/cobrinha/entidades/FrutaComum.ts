import type { Ficha } from '../../nucleo/Ficha';
import { Fruta } from '../Fruta';

/** A maçã de todo dia. */
export class FrutaComum extends Fruta {
  static readonly ficha: Ficha = {
    id: 'fruta',
    nome: 'Maçã',
    artigo: 'a',
    simbolo: '*',
    emoji: '🍎',
    frequencia: 9,
  };

  readonly pontos = 1;
}

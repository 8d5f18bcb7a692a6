import type { Ficha } from '../../../nucleo/Ficha';
import { Arma } from '../../Arma';

/** A arma com que o herói cai no Submundo. */
export class Faquinha extends Arma {
  static readonly ficha: Ficha = {
    id: 'faquinha',
    nome: 'Faquinha',
    artigo: 'a',
    descricao: 'Ataque 2. Era de descascar laranja.',
    emoji: '🔪',
  };

  readonly ataque = 2;
}

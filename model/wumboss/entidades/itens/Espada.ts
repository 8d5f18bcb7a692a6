import type { Ficha } from '../../../nucleo/Ficha';
import { Arma } from '../../Arma';

/** O dobro da faquinha, e nunca fica sem munição. */
export class Espada extends Arma {
  static readonly ficha: Ficha = {
    id: 'espada',
    nome: 'Espada',
    artigo: 'a',
    descricao: 'Ataque 4.',
    simbolo: 'e',
    emoji: '🗡️',
  };

  readonly ataque = 4;
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';

/** Metade de uma gosma, com o dobro da pressa. Não tem `frequencia`: só nasce de outra. */
export class Gosminha extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'gosminha',
    nome: 'Gosminha',
    artigo: 'a',
    descricao: 'Ligeira, mas cai com um golpe. Só não deixe que duas cerquem você.',
    simbolo: 'ò',
    emoji: '💧',
    modo: 'expedicao',
  };

  readonly vidaMaxima = 1;
  readonly ataque = 2;
  readonly defesa = 0;
}

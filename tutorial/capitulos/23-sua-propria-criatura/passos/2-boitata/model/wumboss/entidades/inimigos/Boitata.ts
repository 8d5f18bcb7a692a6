import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';

export class Boitata extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'boitata',
    nome: 'Boitatá',
    descricao: 'Deixa brasas por onde passa. Corra até o fogo dele acabar.',
    simbolo: '$',
    emoji: '🐉',
  };

  readonly vidaMaxima = 6;
  readonly defesa = 0;
  readonly ataque = 5;
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';

/** Morre com um golpe, mas a mordida dói: vence quem ataca primeiro. */
export class Serpente extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'serpente',
    nome: 'Serpente',
    artigo: 'a',
    descricao: 'Frágil, mas morde forte. Deixe que ela venha e ataque primeiro.',
    simbolo: 's',
    emoji: '🐍',
  };

  readonly vidaMaxima = 1;
  readonly ataque = 4;
  readonly defesa = 0;
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';

/** Um bote dele acaba com qualquer herói. Por sorte, ele sempre se agacha antes. */
export class Gatinho extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'gatinho',
    nome: 'Gatinho Fofo',
    descricao: 'Não se engane. Quando ele se agachar, ataque ou saia de perto.',
    simbolo: 'c',
    emoji: '🐱',
  };

  readonly vidaMaxima = 1;
  readonly ataque = 999;
  readonly defesa = 0;
}

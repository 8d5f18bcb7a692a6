import type { Ficha } from '../../nucleo/Ficha';
import { Gato } from '../Gato';

/** A gata preta, que ninguém vê chegar. */
export class Jabuticaba extends Gato {
  static readonly ficha: Ficha = {
    id: 'jabuticaba',
    nome: 'Jabuticaba',
    artigo: 'a',
    descricao: 'No escuro do espaço, só se veem os olhos.',
    emoji: '🐱',
  };

  readonly voz = 660;
  readonly bordao = 'Cruzei o seu caminho. Azar o seu.';
}

import type { Ficha } from '../../nucleo/Ficha';
import { Gato } from '../Gato';

/** A siamesa, cientista da turma. */
export class Tapioca extends Gato {
  static readonly ficha: Ficha = {
    id: 'tapioca',
    nome: 'Tapioca',
    artigo: 'a',
    descricao: 'Calcula órbitas. Derruba copos para conferir.',
    emoji: '🐱',
  };

  readonly voz = 820;
  readonly bordao = 'Exatamente como eu tinha calculado.';
}

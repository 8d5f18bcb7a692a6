import type { Ficha } from '../../nucleo/Ficha';
import { Gato } from '../Gato';

/** O gato cinzento, de tapa-olho, que já viu de tudo. */
export class Fumaca extends Gato {
  static readonly ficha: Ficha = {
    id: 'fumaca',
    nome: 'Fumaça',
    artigo: 'o',
    descricao: 'Veterano: já gastou oito das sete vidas.',
    emoji: '🐱',
  };

  readonly voz = 410;
  readonly bordao = 'No meu tempo, a gravidade era mais forte.';
}

import type { Ficha } from '../../nucleo/Ficha';
import { Gato } from '../Gato';

/** O gato laranja: muita coragem e nenhum plano. */
export class Pacoca extends Gato {
  static readonly ficha: Ficha = {
    id: 'pacoca',
    nome: 'Paçoca',
    artigo: 'o',
    descricao: 'Entrou no foguete achando que era uma caixa.',
    emoji: '🐱',
  };

  readonly voz = 520;
  readonly bordao = 'Ganhei? Então cadê o sachê?';
}

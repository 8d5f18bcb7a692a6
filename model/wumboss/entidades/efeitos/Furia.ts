import type { Ficha } from '../../../nucleo/Ficha';
import { Efeito } from '../../Efeito';

/** O que o elixir faz com quem o bebe. */
export class Furia extends Efeito {
  static readonly ficha: Ficha = {
    id: 'furia',
    nome: 'Fúria',
    artigo: 'a',
    descricao: 'Ataque +4.',
    emoji: '💪',
  };

  readonly duracao = 5;
  override readonly bonus = { ataque: 4 };
}

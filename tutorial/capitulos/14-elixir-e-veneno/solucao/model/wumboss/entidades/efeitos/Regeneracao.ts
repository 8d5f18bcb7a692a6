import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import { Efeito } from '../../Efeito';
import type { Submundo } from '../../Submundo';

/** Fecha as feridas aos poucos e, enquanto isso, endurece a pele. */
export class Regeneracao extends Efeito {
  static readonly ficha: Ficha = {
    id: 'regeneracao',
    nome: 'Regeneração',
    artigo: 'a',
    emoji: '💖',
  };

  readonly duracao = 3;
  override readonly bonus = { defesa: 1 };

  override aCadaTurno(dono: Criatura, jogo: Submundo): void {
    dono.curar(1, jogo);
  }
}

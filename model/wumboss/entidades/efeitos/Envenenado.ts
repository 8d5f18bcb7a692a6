import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import { Efeito } from '../../Efeito';
import type { Submundo } from '../../Submundo';

/** Tira 1 de vida no turno em que começa e 1 no seguinte. */
export class Envenenado extends Efeito {
  static readonly ficha: Ficha = {
    id: 'envenenado',
    nome: 'Veneno',
    descricao: 'Tira 1 de vida por turno, com ou sem armadura.',
    emoji: '🤢',
  };

  readonly duracao = 2;

  override aCadaTurno(dono: Criatura, jogo: Submundo): void {
    dono.receberDano(1, this, jogo);
  }
}

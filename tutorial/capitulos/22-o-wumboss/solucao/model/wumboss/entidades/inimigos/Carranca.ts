import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** Uma cara de pedra que vigia a saída. Não sai do lugar, e só morde quem mexe com ela. */
export class Carranca extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'carranca',
    nome: 'Carranca',
    artigo: 'a',
    simbolo: '&',
    emoji: '🗿',
  };

  readonly vidaMaxima = 4;
  readonly ataque = 3;
  readonly defesa = 0;
  override readonly guardaASaida = true;
  override readonly revida = true;

  protected override agir(_jogo: Submundo): void {}
}

import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** Não faz mal a ninguém. Por enquanto. */
export class Ovo extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'ovo',
    nome: 'Ovo de Serpente',
    simbolo: 'n',
    emoji: '🥚',
    frequencia: 2,
  };

  readonly vidaMaxima = 1;
  readonly ataque = 0;
  readonly defesa = 0;
  private idade = 0;

  protected override agir(jogo: Submundo): void {
    this.idade++;
    if (this.idade < 5) return;
    jogo.sala.retirar(this);
    jogo.fazerSurgir(jogo.fabrica.criar('serpente', 'inimigo'), this.posicao);
    jogo.narrar('Crec! Um ovo se abriu.');
  }
}

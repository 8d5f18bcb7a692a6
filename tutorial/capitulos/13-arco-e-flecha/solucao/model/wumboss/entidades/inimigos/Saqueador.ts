import { distancia } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Arma } from '../../Arma';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';
import { Espada } from '../itens/Espada';

/** Luta com a arma que roubou de alguém, seja ela qual for. */
export class Saqueador extends Inimigo {
  static readonly ficha: Ficha = { id: 'saqueador', nome: 'Saqueador', simbolo: 'q', emoji: '😈' };

  readonly vidaMaxima = 3;
  readonly defesa = 0;
  arma: Arma = new Espada();

  get ataque(): number {
    return this.arma.ataque;
  }

  protected override agir(jogo: Submundo): void {
    const { heroi, sala } = jogo;
    const perto = distancia(this.posicao, heroi.posicao) <= this.arma.alcance;
    if (perto && sala.haVistaLivre(this.posicao, heroi.posicao)) this.golpear(heroi, jogo);
    else this.darUmPassoAte(heroi.posicao, jogo);
  }

  protected override aoMorrer(jogo: Submundo): void {
    jogo.fazerSurgir(this.arma, this.posicao);
  }
}

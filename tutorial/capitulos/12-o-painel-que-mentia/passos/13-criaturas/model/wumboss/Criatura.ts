import { Entidade } from '../nucleo/Entidade';
import type { Posicao } from '../nucleo/Posicao';
import type { Bonus } from './Item';
import type { Submundo } from './Submundo';

/** Quem tem vida, anda e briga: o herói e os inimigos. */
export abstract class Criatura extends Entidade {
  /** De que lado ela está. */
  abstract readonly categoria: 'heroi' | 'inimigo';
  /** A vida com que ela começa. */
  abstract readonly vidaMaxima: number;
  /** A força dos seus golpes, sem contar os bônus. */
  abstract readonly ataque: number;
  /** Quanto ela desconta de cada golpe que leva, sem contar os bônus. */
  abstract readonly defesa: number;
  /** O menor dano que um golpe dela causa. */
  protected abstract readonly danoMinimo: number;
  // Guardamos o dano, e não a vida, porque aqui a vidaMaxima da subclasse ainda não existe.
  private danoSofrido = 0;

  /** A vida que resta. Nunca fica negativa. */
  get vida(): number {
    return Math.max(0, this.vidaMaxima - this.danoSofrido);
  }

  /** Se ainda tem vida. */
  get viva(): boolean {
    return this.vida > 0;
  }

  /** O ataque com os bônus. */
  get ataqueTotal(): number {
    return this.ataque + this.bonusDe('ataque');
  }

  /** A defesa com os bônus. */
  get defesaTotal(): number {
    return this.defesa + this.bonusDe('defesa');
  }

  /** A soma dos bônus em um atributo. Só o herói carrega itens que dão algum. */
  bonusDe(_atributo: keyof Bonus): number {
    return 0;
  }

  /** Quanto um golpe dela tiraria do alvo. */
  danoContra(alvo: Criatura): number {
    return Math.max(this.danoMinimo, this.ataqueTotal - alvo.defesaTotal);
  }

  /** Vai para uma casa desocupada da sala. */
  andar(para: Posicao, jogo: Submundo): void {
    jogo.anunciar('andou', { criatura: this, de: this.posicao, para });
    jogo.sala.mover(this, para);
  }

  /** Dá um golpe. */
  golpear(alvo: Criatura, jogo: Submundo): void {
    const dano = this.danoContra(alvo);
    jogo.anunciar('golpeou', { atacante: this, alvo, dano, de: this.posicao, para: alvo.posicao });
    alvo.perderVida(dano, this, jogo);
  }

  /** Recupera vida, sem passar da máxima. */
  curar(pontos: number, jogo: Submundo): void {
    const recuperados = Math.min(pontos, this.danoSofrido);
    this.danoSofrido -= recuperados;
    jogo.anunciar('curou', { alvo: this, pontos: recuperados });
  }

  /** A vida acabou. */
  protected abstract morrer(causa: Entidade, jogo: Submundo): void;

  private perderVida(dano: number, causa: Entidade, jogo: Submundo): void {
    if (!this.viva) return;
    this.danoSofrido += dano;
    if (this.vida > 0) return;
    jogo.anunciar('morreu', { criatura: this, causa });
    this.morrer(causa, jogo);
  }
}

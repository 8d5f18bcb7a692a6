import { avisar, desenharBarra } from '../../view/palco';
import { Entidade } from '../nucleo/Entidade';
import type { Posicao } from '../nucleo/Posicao';
import type { Submundo } from './Submundo';

/** Quem tem vida, anda e briga: o herói e os inimigos. */
export abstract class Criatura extends Entidade {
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

  get vida(): number {
    return Math.max(0, this.vidaMaxima - this.danoSofrido);
  }

  get viva(): boolean {
    return this.vida > 0;
  }

  /** Quanto um golpe dela tiraria do alvo. */
  danoContra(alvo: Criatura): number {
    return Math.max(this.danoMinimo, this.ataque - alvo.defesa);
  }

  /** Vai para uma casa desocupada da sala. */
  andar(para: Posicao, _jogo: Submundo): void {
    this.posicao = para;
  }

  golpear(alvo: Criatura): void {
    const dano = this.danoContra(alvo);
    alvo.danoSofrido += dano;
    avisar(this.nome + ' tira ' + dano + ' de ' + alvo.nome + '.');
  }

  /** Além da figura, uma criatura tem a barra de vida. */
  override mostrar(): void {
    super.mostrar();
    desenharBarra(this.vida, this.vidaMaxima, this.posicao.x, this.posicao.y);
  }
}

import { distancia } from '../grade/posicoes';
import { Criatura } from './Criatura';
import type { Submundo } from './Submundo';

export class Inimigo extends Criatura {
  /** É a vez dele: age, ou descansa se for lento. */
  jogarTurno(jogo: Submundo): void {
    if (this.descansaNo(jogo.turno)) return;
    if (distancia(this.posicao, jogo.heroi.posicao) === 1) this.golpear(jogo.heroi);
    else this.perseguir(jogo.heroi, jogo.sala);
  }
}

import { distancia } from '../grade/posicoes';
import { Criatura } from './Criatura';
import type { Submundo } from './Submundo';

/**
 * Uma criatura que quer o fim do herói. Para um inimigo novo, dê a ele uma ficha, vida, ataque e
 * defesa; para um jeito novo de lutar, sobrescreva {@link Inimigo.agir}.
 */
export abstract class Inimigo extends Criatura {
  /** Com 1, age todo turno; com 2, um turno sim, outro não. */
  readonly turnosPorPasso: number = 1;
  private descanso = 0;

  /** É a vez dele: age, ou descansa se for lento. */
  jogarTurno(jogo: Submundo): void {
    if (this.descanso > 0) {
      this.descanso--;
      return;
    }
    this.descanso = this.turnosPorPasso - 1;
    this.agir(jogo);
  }

  /** Gancho: o que ele faz na sua vez. O normal é atacar de perto e perseguir de longe. */
  protected agir(jogo: Submundo): void {
    if (distancia(this.posicao, jogo.heroi.posicao) === 1) this.golpear(jogo.heroi);
    else this.perseguir(jogo.heroi, jogo.sala);
  }
}

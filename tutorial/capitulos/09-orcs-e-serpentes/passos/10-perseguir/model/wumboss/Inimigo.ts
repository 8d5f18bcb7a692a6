import { distancia, vizinhas } from '../grade/posicoes';
import type { Entidade } from '../nucleo/Entidade';
import type { Posicao } from '../nucleo/Posicao';
import { Criatura } from './Criatura';
import type { Submundo } from './Submundo';

/**
 * Uma criatura que quer o fim do herói. Para um inimigo novo, dê a ele uma ficha, vida, ataque e
 * defesa; para um jeito novo de lutar, sobrescreva {@link Inimigo.agir}.
 */
export abstract class Inimigo extends Criatura {
  /** Com 1, age todo turno; com 2, um turno sim, outro não. */
  readonly turnosPorPasso: number = 1;
  /** Nenhuma armadura segura tudo. */
  protected readonly danoMinimo = 1;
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
    if (this.estaAoLadoDe(jogo.heroi)) this.golpear(jogo.heroi);
    else this.darUmPassoAte(jogo.heroi.posicao, jogo);
  }

  /** Diz se a outra entidade está a um passo. */
  protected estaAoLadoDe(outra: Entidade): boolean {
    return distancia(this.posicao, outra.posicao) === 1;
  }

  /** Dá um passo para uma casa vizinha que fique mais perto do destino, se houver alguma livre. */
  protected darUmPassoAte(destino: Posicao, jogo: Submundo): void {
    const { sala } = jogo;
    const livre = (casa: Posicao): boolean => sala.estaLivre(casa);
    const passo = vizinhas(this.posicao).find(
      (casa) => livre(casa) && distancia(casa, destino) < distancia(this.posicao, destino),
    );
    if (passo) this.andar(passo, jogo);
  }
}

import type { Heroi } from './entidades/herois/Heroi';
import { Item } from './Item';
import type { Personagem } from './Personagem';
import type { Submundo } from './Submundo';

/** Um item que o herói empunha para atacar. */
export abstract class Arma extends Item {
  /** Uma arma só vale depois do comando `equipar`. */
  override readonly verbo = 'equipar';
  /** O ataque do herói com ela na mão. */
  abstract readonly ataque: number;
  /** A quantos passos ela alcança. */
  readonly alcance: number = 1;
  /** O id do item que cada ataque gasta, se ela gasta algum. */
  readonly municao: string | undefined = undefined;

  /** Diz se o herói tem o que ela precisa para atacar. */
  estaCarregada(heroi: Heroi): boolean {
    return this.municao === undefined || heroi.procurar(this.municao) !== undefined;
  }

  /** Gancho: um golpe dela acaba de acertar, e o alvo pode até ter morrido. */
  aoAcertar(_alvo: Personagem, _jogo: Submundo): void {}

  /** Empunha a arma. */
  override usar(heroi: Heroi): void {
    heroi.empunhar(this);
  }
}

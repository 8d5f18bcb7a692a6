import { Entidade } from '../nucleo/Entidade';
import type { Criatura } from './Criatura';
import type { Heroi } from './entidades/herois/Heroi';
import type { Submundo } from './Submundo';

/** Aquilo de que uma célula é feita: chão, parede, poça... */
export abstract class Terreno extends Entidade {
  /** Distingue os terrenos das outras peças do jogo. */
  readonly categoria = 'terreno';
  /** Se barra os passos, a vista e as flechas. */
  readonly solido: boolean = false;
  /** Se faz mal a quem pisa. Os inimigos dão a volta. */
  readonly perigoso: boolean = false;
  /** Se uma caminhada de vários passos deve parar aqui, porque há um aviso a ler. */
  readonly pedeAtencao: boolean = false;

  /** Se ainda passa por chão comum aos olhos do herói. */
  get oculto(): boolean {
    return false;
  }

  /** Se um inimigo pode ficar aqui. */
  get aceitaInimigos(): boolean {
    return !this.solido;
  }

  /** Por que o herói não pode entrar aqui; `undefined` se pode. */
  impedimento(_heroi: Heroi): string | undefined {
    return this.solido ? `Não dá para atravessar ${this.nomeComArtigo}.` : undefined;
  }

  /** Gancho: uma criatura acaba de chegar a esta casa. */
  aoPisar(_criatura: Criatura, _jogo: Submundo): void {}

  /** Gancho: um turno passou com uma criatura nesta casa. Vale também para o turno da chegada. */
  aCadaTurno(_criatura: Criatura, _jogo: Submundo): void {}
}

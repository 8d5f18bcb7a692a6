import { Entidade } from '../nucleo/Entidade';
import type { Criatura } from './Criatura';
import type { Heroi } from './entidades/herois/Heroi';
import type { Sala } from './Sala';
import type { Submundo } from './Submundo';

/** Quase nada tem ligações: todos esses dividem a mesma lista vazia. */
export const SEM_LIGACOES: readonly Terreno[] = [];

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
  /** Os terrenos que ele aciona, em uma aventura. */
  ligacoes: readonly Terreno[] = SEM_LIGACOES;
  /** Quantas ligações terminam nele. */
  fiosQueChegam = 0;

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

  /** Gancho: a sala acaba de ficar pronta, ou um inimigo dela morreu. */
  aoMudarASala(_sala: Sala): void {}

  /** Gancho: algo ligado a ele foi ativado ou, com `false`, desativado. */
  aoSerAcionado(_ativo: boolean, _jogo: Submundo): void {}

  /** Gancho: o herói tentou entrar, e há um impedimento. Sem este método, a jogada é recusada. */
  aoEsbarrar?(heroi: Heroi, jogo: Submundo): void;

  /** Gancho: todos já agiram neste turno, na sala dele. Vale mesmo sem ninguém em cima. */
  aoFimDoTurno?(jogo: Submundo): void;
}

import type { Ficha } from './Ficha';
import type { Posicao } from './Posicao';

/** Uma classe que o jogo sabe instanciar: tem ficha, e um construtor sem parâmetros. */
export interface ClasseDeEntidade<E extends Entidade = Entidade> {
  /** Cria uma entidade desta classe. */
  new (): E;
  /** A ficha, igual para todas as entidades da classe. */
  readonly ficha: Ficha;
}

/**
 * Qualquer coisa que exista em um jogo. Cada subclasse concreta declara uma `static readonly ficha`.
 *
 * O estado de uma entidade são os seus campos. Guarde neles o que quiser, até outros objetos: ela
 * será salva e restaurada sem nenhuma linha de código a mais.
 */
export abstract class Entidade {
  /** O número que distingue este goblin daquele. Quem o dá é a fábrica. */
  id = 0;
  /** Onde ela está. */
  posicao: Posicao = { x: 0, y: 0 };

  /** A ficha da classe desta entidade. */
  get ficha(): Ficha {
    return (this.constructor as ClasseDeEntidade).ficha;
  }

  /** O id da ficha, como `goblin`. */
  get tipo(): string {
    return this.ficha.id;
  }

  /** O nome pronto para entrar em uma frase: "a Serpente". */
  get nomeComArtigo(): string {
    return `${this.ficha.artigo ?? 'o'} ${this.ficha.nome}`;
  }

  /** Como ela se apresenta agora. A tela procura no sprite um desenho com este nome. */
  get pose(): string {
    return 'normal';
  }
}

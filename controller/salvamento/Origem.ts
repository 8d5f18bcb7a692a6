import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';

/** De onde veio uma partida: do começo, ou de um jogo salvo. */
export interface Origem {
  /** A versão das regras com que ela começou. */
  readonly regras: number;
  /** Se veio de um jogo salvo: cria outra com as mesmas opções, ainda no turno 0. */
  readonly comecarDeNovo?: () => PartidaDoSubmundo;
}

/** Identifica a {@link Origem}. Fica no contêiner de cada partida. */
export const ORIGEM = Symbol('Origem');

import type { Aventura } from './Aventura';
import type { Planta } from './Planta';

/** Tudo o que decide como uma partida começa. As mesmas opções dão sempre a mesma caverna. */
export interface OpcoesDaPartida {
  /** Qualquer texto. */
  readonly semente: string;
  /** O jeito de construir a caverna, como `classico`. */
  readonly modo: string;
  /** O id do herói. Se faltar, é `heroi`. */
  readonly heroi?: string;
  /** A dificuldade, nos modos que têm mais de uma. */
  readonly dificuldade?: string;
  /** Uma sala para jogar sozinha, no lugar da caverna. */
  readonly sala?: Planta;
  /** A aventura, no modo `aventura`. Vai inteira para o jogo salvo, que assim dispensa o arquivo. */
  readonly aventura?: Aventura;
}

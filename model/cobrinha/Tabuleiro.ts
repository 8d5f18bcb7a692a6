import type { Direcao } from '../grade/Direcao';
import type { Tamanho } from '../grade/Grade';
import type { Posicao } from '../nucleo/Posicao';

/** O lugar em que se joga, como foi desenhado em um arquivo. */
export interface Tabuleiro extends Tamanho {
  /** As casas em que há um obstáculo. */
  readonly pedras: readonly Posicao[];
  /** Onde a cabeça começa. O resto do corpo vem atrás dela, em linha reta. */
  readonly inicio: Posicao;
  /** Para onde a cobra começa andando. */
  readonly direcao: Direcao;
}

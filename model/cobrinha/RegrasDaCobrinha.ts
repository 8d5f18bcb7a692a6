import type { Tabuleiro } from './Tabuleiro';

/** Quantos milissegundos dura um passo, em cada uma das cinco velocidades. */
export const VELOCIDADES = [1000, 500, 150, 90, 35] as const;

/** O que se combina antes de uma partida. */
export interface RegrasDaCobrinha {
  /** Onde se joga. */
  readonly tabuleiro: Tabuleiro;
  /** Quantos milissegundos dura um passo. */
  readonly passo: number;
  /** Se a cobra atravessa a borda e sai do outro lado, em vez de bater. */
  readonly atravessa: boolean;
}

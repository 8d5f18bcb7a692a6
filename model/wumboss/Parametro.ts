import type { Posicao } from '../nucleo/Posicao';
import type { Submundo } from './Submundo';

/** Uma palavra ou um número de um `Comando`. */
export type Argumento = string | number;

/** Um jeito de preencher um parâmetro. É com isto que se joga por menus, e que um robô experimenta. */
export interface Opcao {
  /** O que aparece no botão. */
  readonly rotulo: string;
  /** O que vai no comando. */
  readonly argumentos: readonly Argumento[];
  /** O que a ação recebe. */
  readonly valor: unknown;
  /** A casa a que ela se refere, se há uma. */
  readonly casa?: Posicao;
}

/** Algo que uma ação pede depois do verbo. Os que vêm com o jogo estão em `parametros.ts`. */
export interface Parametro<Valor = unknown> {
  /** Como aparece na ajuda: `DIREÇÃO`. */
  readonly nome: string;
  /** Como o interpretador deve lê-lo. */
  readonly forma: 'direcao' | 'casa' | 'alvo' | 'item' | 'numero' | 'palavra';
  /** Na forma `palavra`, as que valem. */
  readonly palavras?: readonly string[];
  /** Se o comando pode vir sem ele. */
  readonly opcional?: boolean;

  /**
   * Transforma os seus argumentos no que a ação quer receber, ou lança `JogadaRecusada`.
   *
   * @param argumentos - Os que ainda não foram lidos. Ele tira do começo os que são seus.
   * @param jogo - Onde procurar.
   * @param anteriores - Os valores dos parâmetros que vieram antes.
   */
  resolver(argumentos: Argumento[], jogo: Submundo, anteriores: readonly unknown[]): Valor;

  /** Os jeitos de preenchê-lo agora. */
  opcoes(jogo: Submundo, anteriores: readonly unknown[]): Opcao[];
}

import type { Escolhas } from './OpcaoDoJogo';

/** Que partida se quer. Os mesmos dados dão sempre o mesmo começo. */
export interface Pedido<Mapa = unknown> {
  /** Qualquer texto. */
  readonly semente: string;
  /** O valor de algumas opções do jogo. Nas outras, vale o padrão. */
  readonly escolhas?: Escolhas;
  /** O que foi lido do arquivo de quem joga. Se faltar, vale o conteúdo do próprio jogo. */
  readonly mapa?: Mapa;
  /** Se o mapa vem com o jogo, e as escolhas bastam para achá-lo de novo. */
  readonly mapaPronto?: boolean;
}

/** Um pedido depois de conferido. */
export interface Ajustes<Mapa = unknown> extends Pedido<Mapa> {
  /** O valor de cada opção do jogo. */
  readonly escolhas: Escolhas;
}

/** O que se sabe de um dos mapas que vêm com o jogo, além do desenho. */
export interface Fase {
  /** O lugar dela na lista, a partir de 1. */
  readonly numero: number;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** Com quantos passos dá para vencê-la, sem pressa. É um desafio, e não um limite. */
  readonly meta?: number;
}

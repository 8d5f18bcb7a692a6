import type { Situacao } from './Jogo';

/** Os eventos que toda partida tem, seja qual for o jogo. */
export type EventosDaPartida = {
  /** Os observadores estão a postos e a partida começou. */
  comecou: undefined;
  /** O estado mudou. Vem depois dos eventos da jogada: é a hora de redesenhar. */
  mudou: undefined;
  /** Um comando não foi entendido, ou as regras não o permitem. Nada mudou. */
  recusou: { motivo: string };
  /** Um recado para quem joga, como a lista de comandos. */
  avisou: { texto: string };
  /** A partida acabou de ser decidida. */
  terminou: { situacao: Situacao };
};

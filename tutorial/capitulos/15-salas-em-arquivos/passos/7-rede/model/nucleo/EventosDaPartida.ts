import type { Situacao } from './Jogo';

/** Os eventos que toda partida tem, seja qual for o jogo. */
export type EventosDaPartida = {
  /** Os observadores estão a postos e a partida começou. */
  comecou: undefined;
  /** O estado mudou. Vem depois dos eventos da jogada: é a hora de redesenhar. */
  mudou: undefined;
  /** As regras não permitem a jogada. Nada mudou. */
  recusou: { motivo: string };
  /** A partida acabou de ser decidida. */
  terminou: { situacao: Situacao };
};

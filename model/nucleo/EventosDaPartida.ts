import type { Comando } from './Comando';
import type { Situacao } from './Jogo';

/** Os eventos que toda partida tem, seja qual for o jogo. */
export type EventosDaPartida = {
  /** Os observadores estão a postos e a partida começou. */
  comecou: undefined;
  /** Um comando vai ser entregue às regras. */
  pediu: { comando: Comando };
  /** O estado mudou. Vem depois dos eventos da jogada: é a hora de redesenhar. */
  mudou: undefined;
  /** O estado foi trocado por outro, sem uma jogada no meio. Logo depois vem `mudou`. */
  restaurou: undefined;
  /** Um comando não foi entendido, ou as regras não o permitem. Nada mudou. */
  recusou: { motivo: string };
  /** Um recado para quem joga, como a lista de comandos. */
  avisou: { texto: string };
  /** A partida acabou de ser decidida. */
  terminou: { situacao: Situacao };
};

import type { Opcao } from '../../../model/wumboss/Parametro';

/** O que falta para completar um comando. Para desistir, basta não responder. */
export interface Pergunta {
  /** O comando até aqui, em palavras: "lançar fogo". */
  readonly titulo: string;
  /** O que falta: "a direção". */
  readonly falta: string;
  /** As respostas possíveis. */
  readonly opcoes: readonly Opcao[];
  /** Recebe a escolhida. */
  escolher(opcao: Opcao): void;
}

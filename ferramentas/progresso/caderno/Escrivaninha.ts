import { agora, type Caderno } from './Caderno';
import type { Criacoes } from './criacoes';

/** O que muda sem que a página tenha pedido, ou depois de uma espera. */
export type EventosDoProgresso = {
  /** O caderno é de outra pessoa, ou recebeu um arquivo: o que a página dizia dele já não vale. */
  pessoa: undefined;
  /** Os arquivos foram trocados por algo que não é o editor. */
  arquivos: undefined;
  /** Mudou o nome, um placar, uma cópia ou um aviso. */
  estado: undefined;
};

/** Quem guarda o caderno em que o trabalho escreve. */
export interface Escrivaninha {
  readonly caderno: Caderno;
  /** Troca o caderno, e avisa a página se mudou algo que ela ainda não mostra. */
  anotar(caderno: Caderno, evento?: keyof EventosDoProgresso): void;
}

/** Troca uma parte das criações de quem está usando a página. */
export function anotarCriacoes(mesa: Escrivaninha, parte: Partial<Criacoes>): void {
  const { caderno } = mesa;
  mesa.anotar({ ...caderno, data: agora(), criacoes: { ...caderno.criacoes, ...parte } });
}

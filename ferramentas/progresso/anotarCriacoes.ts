import { agora } from './Caderno';
import type { Criacoes } from './criacoes';
import type { Escrivaninha } from './TrabalhoNoCapitulo';

/** Troca uma parte das criações de quem está usando a página. */
export function anotarCriacoes(mesa: Escrivaninha, parte: Partial<Criacoes>): void {
  const { caderno } = mesa;
  mesa.anotar({ ...caderno, data: agora(), criacoes: { ...caderno.criacoes, ...parte } });
}

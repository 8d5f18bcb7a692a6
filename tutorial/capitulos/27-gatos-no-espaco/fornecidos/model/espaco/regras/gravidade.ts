import { G } from '../constantes';
import type { Corpo } from '../Corpo';
import type { Mundo } from '../Mundo';
import { Vetor } from '../Vetor';

/** O empurrão que um corpo dá, em um tique, no que estiver neste ponto: G·m/d², na direção dele. */
export function puxao(corpo: Corpo, ponto: Vetor, mundo: Mundo): Vetor {
  return Vetor.ZERO; // Passo 8.
}

/** Todos puxam todos. Só as velocidades mudam, e por isso a ordem da lista não favorece ninguém. */
export function atrair(corpos: readonly Corpo[], mundo: Mundo): void {
  // Passo 8.
}

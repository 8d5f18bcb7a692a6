import { G } from '../constantes';
import type { Corpo } from '../Corpo';
import type { Mundo } from '../Mundo';
import { Vetor } from '../Vetor';

/** O empurrão que um corpo dá, em um tique, no que estiver neste ponto: G·m/d², na direção dele. */
export function puxao(corpo: Corpo, ponto: Vetor, mundo: Mundo): Vetor {
  const caminho = mundo.caminho(ponto, corpo.posicao);
  const distancia = caminho.tamanho;
  // Bem no centro não há para onde puxar. É por isso também que ninguém atrai a si mesmo.
  if (distancia < 1e-9) return Vetor.ZERO;
  const direcao = caminho.vezes(1 / distancia);
  return direcao.vezes((G * corpo.massa) / (distancia * distancia));
}

/** Todos puxam todos. Só as velocidades mudam, e por isso a ordem da lista não favorece ninguém. */
export function atrair(corpos: readonly Corpo[], mundo: Mundo): void {
  for (const corpo of corpos) {
    if (corpo.fixo) continue;
    for (const outro of corpos) corpo.empurrar(puxao(outro, corpo.posicao, mundo));
  }
}

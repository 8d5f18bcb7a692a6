import { vizinhas, type Criterio } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import { ehParede, type Mapa } from './Mapa';

/**
 * Derrama água em uma casa e deixa que ela se espalhe até as paredes. Devolve a pergunta "esta casa
 * molhou?": aonde a água chega, a curandeira também chega.
 */
export function inundar(mapa: Mapa, origem: Posicao): Criterio {
  const molhadas = mapa.map(() => new Set<number>());
  const molhou = ({ x, y }: Posicao): boolean => molhadas[y]?.has(x) ?? false;

  // Uma pilha nossa, e não a de chamadas: a recursão estouraria em um mapa grande.
  const pilha = [origem];
  for (let casa = pilha.pop(); casa; casa = pilha.pop()) {
    if (ehParede(mapa, casa) || molhou(casa)) continue;
    molhadas[casa.y]?.add(casa.x);
    pilha.push(...vizinhas(casa));
  }

  return molhou;
}

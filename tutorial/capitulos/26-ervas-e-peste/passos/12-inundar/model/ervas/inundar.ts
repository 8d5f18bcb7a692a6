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

  function molhar(casa: Posicao): void {
    if (ehParede(mapa, casa) || molhou(casa)) return;
    molhadas[casa.y]?.add(casa.x);
    for (const aoLado of vizinhas(casa)) molhar(aoLado);
  }
  molhar(origem);

  return molhou;
}

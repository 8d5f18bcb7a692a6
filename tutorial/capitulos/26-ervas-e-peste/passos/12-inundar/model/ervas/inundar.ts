import { vizinhas, type Criterio } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import { ehParede, type Mapa } from './Mapa';

/**
 * Derrama água em uma casa e deixa que ela se espalhe até as paredes. Devolve a pergunta "esta casa
 * molhou?": aonde a água chega, a curandeira também chega.
 */
export function inundar(mapa: Mapa, origem: Posicao): Criterio {
  const molhadas = new Set<string>();
  const chave = ({ x, y }: Posicao): string => `${x},${y}`;

  function molhar(casa: Posicao): void {
    if (ehParede(mapa, casa) || molhadas.has(chave(casa))) return;
    molhadas.add(chave(casa));
    for (const aoLado of vizinhas(casa)) molhar(aoLado);
  }
  molhar(origem);

  return (casa) => molhadas.has(chave(casa));
}

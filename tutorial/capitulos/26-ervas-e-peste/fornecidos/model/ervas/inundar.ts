import { vizinhas, type Criterio } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import { ehParede, type Mapa } from './Mapa';

/**
 * Derrama água em uma casa e deixa que ela se espalhe até as paredes. Devolve a pergunta "esta casa
 * molhou?": aonde a água chega, a curandeira também chega.
 */
export function inundar(mapa: Mapa, origem: Posicao): Criterio {
  // Passo 12. Por enquanto, um chute otimista: o que não é parede molhou.
  return (casa) => !ehParede(mapa, casa);
}

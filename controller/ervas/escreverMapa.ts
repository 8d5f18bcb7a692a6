import type { Mapa } from '../../model/ervas/Mapa';

/** O texto do arquivo `.ber` de um mapa. Nele, a casa (x, y) fica na linha y + 1, coluna x + 1. */
export function escreverMapa(mapa: Mapa): string {
  return mapa.map((linha) => `${linha}\n`).join('');
}

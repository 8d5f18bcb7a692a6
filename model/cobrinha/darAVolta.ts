import type { Tamanho } from '../grade/Grade';
import type { Posicao } from '../nucleo/Posicao';

/** Quem sai por um lado do tabuleiro entra pelo outro. Uma casa de dentro fica como está. */
export function darAVolta({ x, y }: Posicao, { largura, altura }: Tamanho): Posicao {
  // Em JavaScript, -1 % 20 dá -1. Somar a largura antes é o que leva o -1 ao 19.
  return { x: (x + largura) % largura, y: (y + altura) % altura };
}

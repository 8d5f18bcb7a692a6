import type { Posicao } from '../nucleo/Posicao';
import type { Direcao } from './Direcao';

/** Uma pergunta de sim ou não sobre uma casa. */
export type Criterio = (posicao: Posicao) => boolean;

/** A casa que fica a um passo, nesta direção. */
export function vizinha({ x, y }: Posicao, direcao: Direcao): Posicao {
  switch (direcao) {
    case 'norte':
      return { x, y: y - 1 };
    case 'leste':
      return { x: x + 1, y };
    case 'sul':
      return { x, y: y + 1 };
    case 'oeste':
      return { x: x - 1, y };
  }
}

/** As quatro casas que ficam a um passo: ao norte, a leste, ao sul e a oeste. */
export function vizinhas(posicao: Posicao): Posicao[] {
  return [
    vizinha(posicao, 'norte'),
    vizinha(posicao, 'leste'),
    vizinha(posicao, 'sul'),
    vizinha(posicao, 'oeste'),
  ];
}

/** Quantos passos separam duas casas, sem diagonais nem obstáculos (a distância de Manhattan). */
export function distancia(a: Posicao, b: Posicao): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Diz se duas posições são a mesma casa. */
export function mesmaPosicao(a: Posicao, b: Posicao): boolean {
  return a.x === b.x && a.y === b.y;
}

/** A direção que mais aproxima de `para` quem está em `de`. */
export function direcaoEntre(de: Posicao, para: Posicao): Direcao {
  const dx = para.x - de.x;
  const dy = para.y - de.y;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'leste' : 'oeste';
  return dy > 0 ? 'sul' : 'norte';
}

/** Para usar em `sort`: de cima para baixo e, na mesma linha, da esquerda para a direita. */
export function ordemDeLeitura(a: Posicao, b: Posicao): number {
  return a.y - b.y || a.x - b.x;
}

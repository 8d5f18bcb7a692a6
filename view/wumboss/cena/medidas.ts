import { vec, type Vector } from 'excalibur';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO } from '../../comum/arte/Arte';

/** O que fica por cima de quê, de baixo para cima. */
export const Z = {
  terreno: 0,
  chao: 1,
  item: 2,
  inimigo: 3,
  habitante: 3,
  heroi: 4,
  sinais: 5,
  efeitos: 6,
};

/** O ponto da cena que fica no meio de uma casa. */
export function centroDe({ x, y }: Posicao): Vector {
  return vec((x + 0.5) * LADO, (y + 0.5) * LADO);
}

/** A casa em que cai um ponto da cena. */
export function casaEm({ x, y }: Posicao): Posicao {
  return { x: Math.floor(x / LADO), y: Math.floor(y / LADO) };
}

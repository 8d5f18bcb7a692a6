import { CORES } from '../../../comum/arte/cores';

/** As cores de `data/sprites/paleta.txt` com que o espaço é pintado. */
export const TINTAS = {
  ...CORES,
  noite: '#2a253a',
  chumbo: '#504f6e',
  aco: '#9fa9c0',
  creme: '#fff0a0',
  marinho: '#2d4590',
  anil: '#3f85d6',
  breu: '#472867',
  roxo: '#773fa3',
} as const;

/** As cores de um jogador. */
export type Farda = readonly [sombra: string, cor: string, luz: string];

/** Vermelho para o jogador 1, azul para o 2. Quem não distingue as cores tem o número na nave. */
export function fardaDe(jogador: number): Farda {
  return jogador === 1
    ? [TINTAS.vinho, TINTAS.vermelho, TINTAS.rosa]
    : [TINTAS.marinho, TINTAS.anil, TINTAS.azul];
}

import type { Tamanho } from '../grade/Grade';
import type { Posicao } from '../nucleo/Posicao';

/** O símbolo de uma casa vazia. */
export const CHAO = '0';

/** O símbolo de uma parede. No jardim, ela é uma cerca viva. */
export const PAREDE = '1';

/** O desenho de um jardim: um texto para cada linha, e um símbolo para cada casa. */
export type Mapa = readonly string[];

/** Quantas colunas e quantas linhas o mapa tem. */
export function medir(mapa: Mapa): Tamanho {
  return { largura: mapa[0]?.length ?? 0, altura: mapa.length };
}

/** Diz se há parede nesta casa. Fora do mapa, é como se houvesse. */
export function ehParede(mapa: Mapa, { x, y }: Posicao): boolean {
  return (mapa[y]?.[x] ?? PAREDE) === PAREDE;
}

import type { Caverna } from '../Caverna';
import type { Submundo } from '../Submundo';
import type { ParteDoJogo } from './Retrato';

/** O jogo e os objetos de que ele é feito, pelo nome que têm no retrato. */
export type PartesDoJogo = Record<ParteDoJogo, object> & { readonly caverna: Caverna };

/** Um campo que guarda um destes objetos vai para o retrato só com o nome dele. */
export function partesDoJogo(jogo: Submundo): PartesDoJogo {
  const { caverna, visao, sorteio, fabrica } = jogo;
  return { jogo, caverna, visao, sorteio, fabrica, catalogo: fabrica.catalogo };
}

import type { Ocupante } from '../../../model/wumboss/Peca';
import type { Arte } from '../../comum/arte/Arte';

/** O que o figurino lê do herói. A arma só chega no meio do capítulo 13. */
interface HeroiAVestir {
  readonly mochila: readonly { readonly tipo: string }[];
  readonly arma?: { readonly tipo: string } | undefined;
}

/** As animações que, uma sobre a outra, mostram uma entidade como ela está agora. */
export function figurino(ocupante: Ocupante, arte: Arte): (readonly HTMLCanvasElement[])[] {
  const corpo = arte.quadrosDe(ocupante.ficha);
  if (ocupante.categoria !== 'heroi') return [corpo];
  if (!ocupante.viva) return [arte.quadros('ossos')];
  const { mochila, arma }: HeroiAVestir = ocupante;
  const vestidos = [...mochila.filter((item) => !('ataque' in item)), ...(arma ? [arma] : [])];
  return [corpo, ...vestidos.map(({ tipo }) => arte.quadros(tipo, 'vestido'))];
}

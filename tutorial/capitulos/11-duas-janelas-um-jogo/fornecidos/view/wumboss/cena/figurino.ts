import type { Ocupante } from '../../../model/wumboss/Peca';
import type { Arte } from '../../comum/arte/Arte';

/** As animações que, uma sobre a outra, mostram uma entidade como ela está agora. */
export function figurino(ocupante: Ocupante, arte: Arte): (readonly HTMLCanvasElement[])[] {
  const corpo = arte.quadrosDe(ocupante.ficha);
  if (ocupante.categoria !== 'heroi') return [corpo];
  if (!ocupante.viva) return [arte.quadros('ossos')];
  return [corpo, ...ocupante.mochila.map(({ tipo }) => arte.quadros(tipo, 'vestido'))];
}

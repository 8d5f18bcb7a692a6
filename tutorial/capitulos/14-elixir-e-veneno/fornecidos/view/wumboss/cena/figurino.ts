import type { Ocupante } from '../../../model/wumboss/Peca';
import type { Arte } from '../../comum/arte/Arte';

/** As animações que, uma sobre a outra, mostram uma entidade como ela está agora. */
export function figurino(ocupante: Ocupante, arte: Arte): (readonly HTMLCanvasElement[])[] {
  const corpo = arte.quadrosDe(ocupante.ficha, ocupante.pose);
  if (ocupante.categoria !== 'heroi') return [corpo];
  if (!ocupante.viva) return [arte.quadros('ossos')];
  const { mochila, arma } = ocupante;
  const vestidos = [...mochila.filter(({ verbo }) => !verbo), ...(arma ? [arma] : [])];
  return [corpo, ...vestidos.map(({ tipo }) => arte.quadros(tipo, 'vestido'))];
}

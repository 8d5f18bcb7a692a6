import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Item } from '../../../model/wumboss/Item';
import type { Ocupante } from '../../../model/wumboss/Peca';
import { agigantar } from '../../comum/arte/agigantar';
import type { Arte } from '../../comum/arte/Arte';
import { CORES } from '../../comum/arte/cores';
import { poseDe } from '../../comum/arte/poseDe';
import { silhueta } from '../../comum/arte/silhueta';

/** O que aparece no corpo do herói, na ordem de vestir: proteções, a arma na mão, e o resto. */
export function itensVestidos({ mochila, arma }: Heroi): Item[] {
  const defesa = (item: Item): number => item.bonus.defesa ?? 0;
  const roupas = mochila.filter((item) => item.verbo !== 'equipar');
  return [
    ...roupas.filter((item) => defesa(item) > 0).sort((a, b) => defesa(b) - defesa(a)),
    ...(arma ? [arma] : []),
    ...roupas.filter((item) => defesa(item) <= 0),
  ];
}

/** As animações que, uma sobre a outra, mostram uma entidade como ela está agora. */
export function figurino(ocupante: Ocupante, arte: Arte): (readonly HTMLCanvasElement[])[] {
  const [ficha, pose] = [ocupante.ficha, poseDe(ocupante)];
  const corpo = arte.quadrosDe(ficha, pose);

  if (ocupante.categoria === 'heroi') {
    if (!ocupante.viva) return [arte.quadros('ossos')];
    return [corpo, ...itensVestidos(ocupante).map(({ tipo }) => arte.quadros(tipo, 'vestido'))];
  }
  if (ocupante.categoria === 'inimigo' && ocupante.oculto) {
    // Quem se esconde sem ter o desenho de um disfarce aparece como um vulto.
    const temDisfarce = pose !== 'normal' && arte.quadros(ficha.id, pose).length > 0;
    if (!temDisfarce) return [corpo.slice(0, 1).map((quadro) => silhueta(quadro, CORES.contorno))];
  }
  const chefe = ocupante.categoria === 'inimigo' && ocupante.guardaASaida && !ocupante.oculto;
  return [chefe ? corpo.map(agigantar) : corpo];
}

import type { Entidade } from '../../../model/nucleo/Entidade';
import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Item } from '../../../model/wumboss/Item';
import type { Ocupante } from '../../../model/wumboss/Peca';
import type { Personagem } from '../../../model/wumboss/Personagem';
import { agigantar } from '../../comum/arte/agigantar';
import type { Arte } from '../../comum/arte/Arte';
import { CORES } from '../../comum/arte/cores';
import { poseDe } from '../../comum/arte/poseDe';
import { silhueta } from '../../comum/arte/silhueta';

type Animacao = readonly HTMLCanvasElement[];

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
export function figurino(ocupante: Ocupante, arte: Arte): Animacao[] {
  if (ocupante.categoria === 'heroi') return figurinoDoHeroi(ocupante, arte);
  return [
    ocupante.categoria === 'item' ? corpoDe(ocupante, arte) : corpoDoPersonagem(ocupante, arte),
  ];
}

function figurinoDoHeroi(heroi: Heroi, arte: Arte): Animacao[] {
  if (!heroi.viva) return [arte.quadros('ossos')];
  const roupas = itensVestidos(heroi).map(({ tipo }) => arte.quadros(tipo, 'vestido'));
  return [corpoDe(heroi, arte), ...roupas];
}

function corpoDoPersonagem(quem: Personagem, arte: Arte): Animacao {
  const [corpo, pose] = [corpoDe(quem, arte), poseDe(quem)];
  if (!quem.oculto) return quem.guardaASaida ? corpo.map(agigantar) : corpo;
  // Quem se esconde sem ter o desenho de um disfarce aparece como um vulto.
  const temDisfarce = pose !== 'normal' && arte.quadros(quem.tipo, pose).length > 0;
  return temDisfarce ? corpo : corpo.slice(0, 1).map((quadro) => silhueta(quadro, CORES.contorno));
}

function corpoDe(entidade: Entidade, arte: Arte): Animacao {
  return arte.quadrosDe(entidade.ficha, poseDe(entidade));
}

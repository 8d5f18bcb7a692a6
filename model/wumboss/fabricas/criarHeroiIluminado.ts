import type { Heroi } from '../entidades/herois/Heroi';
import { Item } from '../Item';
import type { FabricaDeEntidade } from './FabricaDeEntidade';

/** Um herói que, além dos itens de sempre, já cai no buraco com tudo o que ilumina a caverna. */
export function criarHeroiIluminado(fabrica: FabricaDeEntidade): Heroi {
  const heroi = fabrica.criarHeroi('heroi');
  for (const item of fabrica.catalogo.exemplares.filter((peca) => peca instanceof Item)) {
    const ilumina = item.revelaACaverna || (item.bonus.visao ?? 0) > 0;
    // Os que não têm símbolo são das aventuras.
    if (ilumina && item.ficha.simbolo) heroi.guardar(fabrica.criar(item.tipo, 'item'));
  }
  return heroi;
}

import type { Heroi } from '../entidades/herois/Heroi';
import type { FabricaDeEntidade } from './FabricaDeEntidade';

/** Um herói que, além dos itens de sempre, já cai no buraco com tudo o que ilumina a caverna. */
export function criarHeroiIluminado(fabrica: FabricaDeEntidade): Heroi {
  const heroi = fabrica.criarHeroi('heroi');
  for (const peca of fabrica.catalogo.exemplares) {
    const ilumina =
      peca.categoria === 'item' && (peca.revelaACaverna || (peca.bonus.visao ?? 0) > 0);
    if (ilumina) heroi.guardar(fabrica.criar(peca.tipo, 'item'));
  }
  return heroi;
}

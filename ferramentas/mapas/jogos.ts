import { CatalogoDoEditor } from './catalogo/CatalogoDoEditor';
import type { JogoDeMapas } from './JogoDeMapas';

/** Os jogos que o editor conhece. Um arquivo de `jogos/` que exporte `descrever` já é um deles. */
export function descreverJogos(catalogo = new CatalogoDoEditor()): JogoDeMapas[] {
  const arquivos = import.meta.glob<(catalogo: CatalogoDoEditor) => JogoDeMapas>('./jogos/*.ts', {
    eager: true,
    import: 'descrever',
  });
  return Object.values(arquivos)
    .map((descrever) => descrever(catalogo))
    .sort((a, b) => a.ordem - b.ordem);
}

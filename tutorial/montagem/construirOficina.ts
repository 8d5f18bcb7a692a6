import { join } from 'node:path';
import { construirScript } from '../../scripts/site/construirScript';

/** Escreve `oficina/pagina/`: o script e o estilo dos capítulos, e o script do índice. */
export async function construirOficina(site: string): Promise<void> {
  const pasta = join(site, 'oficina', 'pagina');
  await construirScript('tutorial/oficina/pagina/principal.ts', pasta, 'oficina');
  await construirScript('tutorial/oficina/pagina/indice.ts', pasta, 'indice');
}

import { join } from 'node:path';
import { construirScript } from '../../empacotador/construirScript';

/** Escreve `oficina/pagina/`: o script e o estilo dos capítulos, e o script do índice. */
export async function construirOficina(site: string): Promise<void> {
  const pasta = join(site, 'oficina', 'pagina');
  await construirScript('ferramentas/oficina/principal.ts', pasta, 'oficina');
  await construirScript('ferramentas/oficina/indice.ts', pasta, 'indice');
}

import { join } from 'node:path';
import { gravar } from '../sistema/arquivos';
import { construirScript } from '../empacotador/construirScript';
import { icone } from './arte';
import { cenario } from './cenario';
import { paginaInicial } from './inicio';
import { escreverManual } from './manual';

/** Escreve a página inicial, o manual e os recursos que todas as páginas usam. */
export async function construirPaginas(site: string): Promise<void> {
  await construirScript('ferramentas/site/recursos/site.ts', join(site, 'recursos'), 'site');
  gravar(join(site, 'icone.svg'), icone());
  gravar(join(site, 'cenario.svg'), cenario());
  gravar(join(site, 'index.html'), paginaInicial());
  escreverManual(site);
}

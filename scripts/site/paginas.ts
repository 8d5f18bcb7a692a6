import { join } from 'node:path';
import { build } from 'vite';
import { NAVEGADORES } from '../../vite.config';
import { gravar, RAIZ } from '../arquivos';
import { icone } from './arte';
import { cenario } from './cenario';
import { paginaInicial } from './inicio';
import { escreverManual } from './manual';

/** Escreve a página inicial, o manual e os recursos que todas as páginas usam. */
export async function construirPaginas(site: string): Promise<void> {
  // Como biblioteca, o Vite embute as fontes no CSS: em file://, nem todo navegador aceita uma
  // fonte vinda de outra pasta.
  await build({
    configFile: false,
    root: join(RAIZ, 'view', 'site'),
    logLevel: 'warn',
    build: {
      target: NAVEGADORES,
      outDir: join(site, 'recursos'),
      emptyOutDir: true,
      lib: {
        entry: 'site.ts',
        name: 'site',
        formats: ['iife'],
        fileName: () => 'site.js',
        cssFileName: 'site',
      },
    },
  });
  gravar(join(site, 'icone.svg'), icone());
  gravar(join(site, 'cenario.svg'), cenario());
  gravar(join(site, 'index.html'), paginaInicial());
  escreverManual(site);
}

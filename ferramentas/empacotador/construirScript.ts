import { join } from 'node:path';
import { NAVEGADORES } from '../../vite.config';
import { RAIZ } from '../sistema/arquivos';
import { empacotar, SO_CODIGO } from './empacotar';

/** Junta um programa em `nome.js`, um script clássico, e os estilos dele em `nome.css`. */
export async function construirScript(entrada: string, pasta: string, nome: string): Promise<void> {
  // Como biblioteca, o Vite embute as fontes no CSS: em file://, nem todo navegador aceita uma
  // fonte vinda de outra pasta.
  await empacotar({
    ...SO_CODIGO,
    build: {
      target: NAVEGADORES,
      outDir: pasta,
      emptyOutDir: false,
      lib: {
        entry: join(RAIZ, entrada),
        name: nome,
        formats: ['iife'],
        fileName: () => `${nome}.js`,
        cssFileName: nome,
      },
    },
  });
}

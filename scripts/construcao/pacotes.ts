import { chmodSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'vite';
import { textosDeDados } from '../../tutorial/projeto/apoio/textosDeDados.js';
import { RAIZ } from '../arquivos';
import { iconeEmbutido } from '../site/arte';
import { avisoNoJogo } from '../site/navegadorAntigo';
import { conferirDados } from './conferirDados';

/** Escreve a página do jogo em `site/jogar/`. */
export async function construirJogo(saida: string): Promise<void> {
  for (const aviso of conferirDados(RAIZ)) console.error(`Aviso: ${aviso}`);
  await build({
    configFile: join(RAIZ, 'vite.config.ts'),
    logLevel: 'warn',
    plugins: [iconeEmbutido(), avisoNoJogo()],
    build: { outDir: join(saida, 'site', 'jogar') },
  });
}

/** Escreve o comando `wumboss`, inteiro em um arquivo, em `cli/`. */
export async function construirCli(saida: string): Promise<void> {
  const destino = join(saida, 'cli', 'wumboss.js');
  await empacotarParaNode('src/cli/principal.ts', destino);
  chmodSync(destino, 0o755);
}

/** Junta um programa e as suas dependências em um arquivo. É o Vite que resolve `import.meta.glob`. */
export async function empacotarParaNode(entrada: string, destino: string): Promise<void> {
  await build({
    configFile: false,
    root: RAIZ,
    publicDir: false,
    plugins: [textosDeDados],
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['@playwright/test', 'playwright-core', 'vite'] },
    build: {
      ssr: join(RAIZ, entrada),
      target: 'node20',
      outDir: dirname(destino),
      emptyOutDir: false,
      rolldownOptions: {
        output: {
          entryFileNames: basename(destino),
          codeSplitting: false,
          postBanner: '#!/usr/bin/env node',
        },
      },
    },
  });
}

import { appendFileSync, chmodSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { RAIZ } from '../../sistema/arquivos';
import { iconeEmbutido } from '../../site/arte';
import { avisoNoJogo } from '../../site/navegadorAntigo';
import { conferirDados } from './conferirDados';
import { salasJaLidas } from './salasJaLidas';
import { adiarModulos } from '../../empacotador/adiarModulos';
import { emPedacos } from '../../empacotador/emPedacos';
import { fontesEmDuas } from '../../empacotador/fontesEmDuas';
import { empacotar, SO_CODIGO } from '../../empacotador/empacotar';
import { comentarioDeLicencas, textoDeLicencas } from '../../empacotador/licencas';

/** Escreve a página do jogo em `site/jogar/`. */
export async function construirJogo(saida: string): Promise<void> {
  for (const aviso of conferirDados(RAIZ)) console.error(`Aviso: ${aviso}`);
  const outDir = join(saida, 'site', 'jogar');
  const { pacotes } = await empacotar({
    configFile: join(RAIZ, 'vite.config.ts'),
    logLevel: 'warn',
    plugins: [
      adiarModulos(),
      emPedacos(),
      fontesEmDuas(),
      iconeEmbutido(),
      avisoNoJogo(),
      salasJaLidas(),
    ],
    build: { outDir },
  });
  // Os avisos vão junto com a pasta, mas quem só quer jogar não precisa baixá-los.
  writeFileSync(join(outDir, 'licencas.txt'), textoDeLicencas(pacotes));
  appendFileSync(
    join(outDir, 'index.html'),
    '<!-- LICENÇAS: veja licencas.txt, nesta pasta. -->\n',
  );
}

/** Escreve o comando `wumboss`, inteiro em um arquivo, em `cli/`. */
export async function construirCli(saida: string): Promise<void> {
  const destino = join(saida, 'cli', 'wumboss.js');
  await empacotarParaNode('ferramentas/terminal/principal.ts', destino);
  chmodSync(destino, 0o755);
}

/** Junta um programa e as suas dependências em um arquivo. É o Vite que resolve `import.meta.glob`. */
export async function empacotarParaNode(entrada: string, destino: string): Promise<void> {
  const { pacotes } = await empacotar({
    ...SO_CODIGO,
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
  appendFileSync(destino, comentarioDeLicencas('js', pacotes));
}

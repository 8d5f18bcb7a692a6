import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { acharErro } from './acharErro.js';
import { anotarPacotes, comentarAvisos, lerAvisos } from './licencas.js';
import { textosDeDados } from './textosDeDados.js';

const ARQUIVO = 'meu-jogo.html';

/**
 * `npm run levar`: junta o jogo inteiro em um arquivo, que abre com dois cliques e sem internet.
 * @returns {Promise<boolean>} Se deu certo.
 */
export async function levar() {
  const erro = acharErro();
  if (erro) {
    console.log(`Antes de levar o jogo, é preciso corrigir um erro no código:\n\n${erro}\n`);
    return false;
  }
  const outDir = resolve('.vite/levar');
  /** @type {Set<string>} */
  const pacotes = new Set();
  await build({
    configFile: false,
    root: resolve('src/navegador'),
    logLevel: 'error',
    plugins: [viteSingleFile(), textosDeDados, anotarPacotes(pacotes)],
    build: { outDir, emptyOutDir: true },
  });
  const pagina = readFileSync(resolve(outDir, 'index.html'), 'utf8');
  const nossa = readFileSync('apoio/LICENSE.txt', 'utf8');
  writeFileSync(ARQUIVO, pagina + comentarAvisos('html', nossa, lerAvisos(pacotes)));
  console.log(`O seu jogo está em ${ARQUIVO}. Abra com dois cliques, ou mande para alguém.`);
  return true;
}

// npm start
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RAIZ } from './arquivos';
import { construirSePreciso } from './construcao/partes';

const saida = join(RAIZ, 'dist');
const [jogo, textos] = await Promise.all([
  construirSePreciso(saida, ['jogo', 'cli']),
  construirSePreciso(saida, ['api', 'paginas', 'tutorial']),
]);
if (!jogo || !existsSync(join(saida, 'site', 'index.html'))) process.exit(1);
// Um comentário mal escrito reprova o `npm test`, mas não deve impedir ninguém de jogar.
if (!textos) console.error('\nO jogo está pronto, mas parte da documentação tem os erros acima.\n');

// O comando roda neste mesmo processo: quem o encerra não deixa um servidor perdido na porta.
const cli = join(saida, 'cli', 'wumboss.js');
process.argv[1] = cli;
await import(pathToFileURL(cli).href);

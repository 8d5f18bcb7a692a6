// npm start
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RAIZ } from './arquivos';
import { construirSePreciso } from './construcao/partes';

const saida = join(RAIZ, 'dist');
if (!(await construirSePreciso(saida))) process.exit(1);

// O comando roda neste mesmo processo: quem o encerra não deixa um servidor perdido na porta.
const cli = join(saida, 'cli', 'wumboss.js');
process.argv[1] = cli;
await import(pathToFileURL(cli).href);

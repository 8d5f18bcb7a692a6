// npm run bench
import { join } from 'node:path';
import { RAIZ } from '../sistema/arquivos';
import { empacotarParaNode } from './partes/pacotes';
import { construirSePreciso } from './partes/partes';
import { desistir, rodarNode } from '../sistema/processos';

const saida = join(RAIZ, 'dist');
if (!(await construirSePreciso(saida, ['jogo', 'cli']))) process.exit(1);

const programa = join(saida, 'desempenho', 'principal.js');
await empacotarParaNode('test/desempenho/principal.ts', programa).catch(desistir);
process.exitCode = (await rodarNode([programa, ...process.argv.slice(2)])) ? 0 : 1;

// npm run bench
import { join } from 'node:path';
import { RAIZ } from './arquivos';
import { empacotarParaNode } from './construcao/pacotes';
import { construirSePreciso } from './construcao/partes';
import { desistir, rodarNode } from './processos';

const saida = join(RAIZ, 'dist');
if (!(await construirSePreciso(saida, ['jogo', 'cli']))) process.exit(1);

const programa = join(saida, 'desempenho', 'principal.js');
await empacotarParaNode('test/desempenho/principal.ts', programa).catch(desistir);
process.exitCode = (await rodarNode([programa, ...process.argv.slice(2)])) ? 0 : 1;

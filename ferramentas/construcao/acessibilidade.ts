// npm run acessibilidade: a varredura de todas as páginas, que não caberia no `npm test`.
import { join } from 'node:path';
import { RAIZ } from '../sistema/arquivos';
import { construirSePreciso } from './partes/partes';
import { ferramenta, rodarNode } from '../sistema/processos';

if (!(await construirSePreciso(join(RAIZ, 'dist')))) process.exit(1);

process.env.WUMBOSS_VARREDURA = 'completa';
const playwright = ferramenta('@playwright/test', 'playwright');
const pedido = [playwright, 'test', 'acessibilidade.spec', ...process.argv.slice(2)];
process.exitCode = (await rodarNode(pedido)) ? 0 : 1;

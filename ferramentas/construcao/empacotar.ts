// npm pack, e a instalação pelo git: o pacote leva dist/ inteira e em dia.
import { join } from 'node:path';
import { RAIZ } from '../sistema/arquivos';
import { construirSePreciso } from './partes/partes';

process.exitCode = (await construirSePreciso(join(RAIZ, 'dist'))) ? 0 : 1;

// npm run formatar
import { ferramenta, rodarNode } from './processos';

const argumentos = [ferramenta('prettier'), '--write', '--log-level', 'warn', '.'];
process.exitCode = (await rodarNode(argumentos)) ? 0 : 1;

// npm run formatar
import { ferramenta, rodarNode } from './processos';

process.exitCode = (await rodarNode([ferramenta('oxfmt'), '.'])) ? 0 : 1;

// npm run formatar
import { ferramenta, rodarNode } from '../sistema/processos';

process.exitCode = (await rodarNode([ferramenta('oxfmt'), '.'])) ? 0 : 1;

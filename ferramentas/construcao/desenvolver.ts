// npm run dev
import { ferramenta, rodarNode } from '../sistema/processos';

const opcoes = process.argv.slice(2).map((opcao) => opcao.replace(/^--porta\b/, '--port'));
process.exitCode = (await rodarNode([ferramenta('vite'), ...opcoes])) ? 0 : 1;

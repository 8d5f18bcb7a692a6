// npm run bench -- [robos] [dicas] [oficina] [--sementes N] [--prefixo S] [--modo M] [--robo R] [--heroi H] [--dificuldade D]
import { parseArgs } from 'node:util';
import { medirDicas } from './dicas';
import { medirOficina } from './oficina';
import { medirRobos } from './robos';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sementes: { type: 'string' },
    prefixo: { type: 'string', default: 'bancada' },
    modo: { type: 'string' },
    robo: { type: 'string' },
    heroi: { type: 'string' },
    dificuldade: { type: 'string' },
  },
});
const pediu = (parte: string) => positionals.length === 0 || positionals.includes(parte);
const amostra = (padrao: number) => ({ ...values, sementes: Number(values.sementes ?? padrao) });

if (pediu('robos') && !(await medirRobos(amostra(1000)))) process.exitCode = 1;
if (pediu('dicas')) medirDicas(amostra(30));
if (pediu('oficina') && !(await medirOficina())) process.exitCode = 1;

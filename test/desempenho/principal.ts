// npm run bench -- [--sementes N] [--prefixo S] [--modo M] [--robo R] [--heroi H] [--dificuldade D]
import { parseArgs } from 'node:util';
import { medirRobos } from './robos';

const { values } = parseArgs({
  options: {
    sementes: { type: 'string', default: '1000' },
    prefixo: { type: 'string', default: 'bancada' },
    modo: { type: 'string' },
    robo: { type: 'string' },
    heroi: { type: 'string' },
    dificuldade: { type: 'string' },
  },
});

const cumpriu = [medirRobos({ ...values, sementes: Number(values.sementes) })];
process.exitCode = cumpriu.every(Boolean) ? 0 : 1;

// npm run bench -- [NOME…] [--sementes N] [--prefixo S] [--modo M] [--robo R] [--heroi H] [--dificuldade D]
import { parseArgs } from 'node:util';
import { medirDicas } from './dicas';
import { medirOficina } from './oficina';
import { medirRobos } from './robos';
import { escreverTabela, type Linha, type Medida } from './tabela';

/** As medidas da tabela, na ordem dela, pelo nome com que se pede cada uma. */
const MEDIDAS: Record<string, Medida> = {
  // No navegador.

  // Sem tela.
};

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

const linhas: Linha[] = [];
for (const [nome, medir] of Object.entries(MEDIDAS)) {
  if (!pediu(nome)) continue;
  console.error(`Medindo: ${nome}…`);
  linhas.push(...(await medir()));
}
if (linhas.length > 0) console.log(`\n${escreverTabela(linhas)}`);
if (linhas.some(({ cumpriu }) => !cumpriu)) process.exitCode = 1;

if (pediu('robos') && !(await medirRobos(amostra(1000)))) process.exitCode = 1;
if (pediu('dicas')) medirDicas(amostra(30));
if (pediu('oficina') && !(await medirOficina())) process.exitCode = 1;

// npm run bench -- [NOME…] [--sementes N] [--prefixo S] [--modo M] [--robo R] [--heroi H] [--dificuldade D]
import { parseArgs } from 'node:util';
import { medirAbertura } from './abertura';
import { medirCapitulo } from './capituloAberto';
import { medirDesfazer } from './desfazer';
import { medirDicas } from './dicas';
import { medirFliperama } from './fliperama';
import { medirMapas } from './mapas';
import { medirMemoria } from './memoria';
import { medirOficina } from './oficina';
import { medirPassos } from './passos';
import { medirPeso } from './peso';
import { medirRepouso } from './repouso';
import { medirRobos } from './robos';
import { escreverTabela, type Linha, type Medida } from './tabela';
import { medirTecla } from './tecla';
import { medirTurma } from './turma';
import { medirTurnos } from './turnos';

/** As medidas da tabela, na ordem dela, pelo nome com que se pede cada uma. */
const MEDIDAS: Record<string, Medida> = {
  // No navegador.
  abertura: medirAbertura,
  peso: medirPeso,
  repouso: medirRepouso,
  tecla: medirTecla,
  fliperama: medirFliperama,
  memoria: medirMemoria,
  turma: medirTurma,
  capitulo: medirCapitulo,

  // Sem tela.
  turnos: medirTurnos,
  desfazer: medirDesfazer,
  mapas: medirMapas,
  passos: medirPassos,
};

/** As medidas que demoram, e por isso só rodam a pedido. */
const DEMORADAS = ['robos', 'dicas', 'oficina'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sementes: { type: 'string' },
    prefixo: { type: 'string' },
    modo: { type: 'string' },
    robo: { type: 'string' },
    heroi: { type: 'string' },
    dificuldade: { type: 'string' },
  },
});
const amostra = (padrao: number) => ({
  prefixo: 'bancada',
  ...values,
  sementes: Number(values.sementes ?? padrao),
});

// Todas as opções são dos robôs: quem dá uma, sem dar um nome, quer vê-los jogar.
const semNome = Object.keys(values).length > 0 ? ['robos', 'dicas'] : Object.keys(MEDIDAS);
const pedidas = positionals.length > 0 ? positionals : semNome;
const nomes = [...Object.keys(MEDIDAS), ...DEMORADAS];
const estranha = pedidas.find((nome) => !nomes.includes(nome));
if (estranha !== undefined) {
  console.error(`Não existe a medida "${estranha}". As opções são: ${nomes.join(', ')}.`);
  process.exit(2);
}

const linhas: Linha[] = [];
for (const [nome, medir] of Object.entries(MEDIDAS)) {
  if (!pedidas.includes(nome)) continue;
  console.error(`Medindo: ${nome}…`);
  try {
    linhas.push(...(await medir()));
  } catch (erro) {
    // Uma medida que falha não leva as outras junto.
    console.error(erro);
    linhas.push({ medida: nome, valor: 'não deu para medir', meta: '', cumpriu: false });
  }
}
if (linhas.length > 0) console.log(`\n${escreverTabela(linhas)}`);
if (linhas.some(({ cumpriu }) => !cumpriu)) process.exitCode = 1;

if (pedidas.includes('robos') && !(await medirRobos(amostra(1000)))) process.exitCode = 1;
if (pedidas.includes('dicas')) medirDicas(amostra(30));
if (pedidas.includes('oficina') && !(await medirOficina())) process.exitCode = 1;
if (positionals.length === 0) {
  console.error(`\nPara uma medida só, use "npm run bench -- NOME": ${nomes.join(', ')}.`);
}

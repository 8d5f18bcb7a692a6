// npm test
import { encontrarNavegador } from './navegador';
import { desistir, ferramenta, lerOpcoes, rodarNode } from './processos';

lerOpcoes({}, 'npm test\nPara rodar só alguns testes: npx vitest run ARQUIVO');

const tsc = ferramenta('typescript', 'tsc');
const camadas = ['model', 'controller', 'view', 'src'];
const saida = process.env.WUMBOSS_DIST ?? 'dist';

type Etapa = readonly [nome: string, ...comando: string[]];

/** Estas escrevem pouco e usam um núcleo só, então rodam duas de cada vez. */
const CONFERENCIAS: readonly Etapa[] = [
  ['Construção', 'scripts/iniciar.js', 'construir', '--saida', saida],
  ['Formatação (npm run formatar corrige)', ferramenta('prettier'), '--check', '.'],
  ['ESLint', ferramenta('eslint'), '--max-warnings', '0', '.'],
  ['Tipos', tsc, '-p', 'tsconfig.json'],
  ['Tipos do modelo, sem navegador nem Node', tsc, '-p', 'model/tsconfig.json'],
  ['Regras de importação', ferramenta('dependency-cruiser', 'depcruise'), ...camadas],
];

const TESTES: readonly Etapa[] = [
  ['Testes de unidade e do tutorial', ferramenta('vitest'), 'run'],
  ['Testes no navegador', ferramenta('@playwright/test', 'playwright'), 'test'],
];

// Sem navegador os testes não terminam: é melhor saber disso antes de esperar pelo resto.
try {
  process.env.CHROME_PATH = encontrarNavegador();
} catch (erro) {
  desistir(erro);
}

await rodar(CONFERENCIAS, 2);
await rodar(TESTES, 1);
console.log('\n✓ Tudo certo.');

/** Na primeira falha, espera as etapas que já começaram e encerra. */
async function rodar(etapas: readonly Etapa[], aoMesmoTempo: number): Promise<void> {
  const fila = [...etapas];
  const falhas: string[] = [];
  const trabalhar = async (): Promise<void> => {
    for (let etapa = fila.shift(); etapa && falhas.length === 0; etapa = fila.shift()) {
      const [nome, ...comando] = etapa;
      console.log(`\n▶ ${nome}`);
      if (!(await rodarNode(comando))) falhas.push(nome);
    }
  };
  await Promise.all(Array.from({ length: aoMesmoTempo }, trabalhar));
  if (falhas.length > 0) desistir(`✗ Falhou na etapa: ${falhas.join('; ')}`);
}

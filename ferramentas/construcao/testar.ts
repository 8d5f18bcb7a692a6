// npm test, npm run test:rapido e npm run test:completo
import { join, resolve } from 'node:path';
import { RAIZ } from '../sistema/arquivos';
import { encontrarNavegador } from '../sistema/navegador';
import { desistir, ferramenta, lerOpcoes, rodarNode } from '../sistema/processos';
import { construirSePreciso } from './partes/partes';

const { rapido, completo } = lerOpcoes(
  { options: { rapido: { type: 'boolean' }, completo: { type: 'boolean' } } },
  'npm test\nPara rodar só alguns testes: npx vitest run ARQUIVO',
);
// É por esta variável que o Vitest e o Playwright escolhem os testes e o tamanho das amostras.
process.env.WUMBOSS_TESTE = rapido ? 'rapido' : completo ? 'completo' : 'normal';

type Etapa = readonly [nome: string, fazer: () => Promise<boolean>];

const etapa = (nome: string, ...comando: string[]): Etapa => [nome, () => rodarNode(comando)];
const tsc = ferramenta('typescript-nativo', 'tsc');
const camadas = ['model', 'controller', 'view', 'src', 'ferramentas'];
const saida = resolve(process.env.WUMBOSS_DIST ?? 'dist');
const lembrar = ['--cache', '--cache-location', 'node_modules/.cache/eslint/'];

const CONSTRUCAO: Etapa = ['Construção', () => construirSePreciso(saida)];
const CONFERENCIAS = [
  etapa('ESLint', ferramenta('eslint'), '--max-warnings', '0', ...lembrar, '.'),
  etapa('Formatação (npm run formatar corrige)', ferramenta('oxfmt'), '--check', '.'),
  etapa('Tipos', tsc, '-p', 'tsconfig.json'),
  etapa('Tipos do modelo, sem navegador nem Node', tsc, '-p', 'model/tsconfig.json'),
  etapa('Regras de importação', ferramenta('dependency-cruiser', 'depcruise'), ...camadas),
];
const UNIDADE = etapa('Testes de unidade e do tutorial', ferramenta('vitest'), 'run');
const NAVEGADOR = etapa(
  'Testes no navegador',
  ferramenta('@playwright/test', 'playwright'),
  'test',
);

// Quase tudo aqui cria muitos objetos de vida curta: com mais espaço para eles, há menos faxina.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;
// Do Node 22 em diante, cada processo aproveita o que os anteriores já compilaram.
process.env.NODE_COMPILE_CACHE ??= join(RAIZ, 'node_modules', '.cache', 'node');

// As conferências escrevem pouco e usam um núcleo só, então rodam duas de cada vez.
if (rapido) {
  await rodar(CONFERENCIAS, 2);
  await rodar([UNIDADE], 1);
} else {
  // Se for preciso instalar um navegador, elas correm enquanto isso.
  const conferencias = rodar([CONSTRUCAO, ...(completo ? [] : CONFERENCIAS)], 2);
  try {
    process.env.CHROME_PATH = encontrarNavegador();
  } catch (erro) {
    await conferencias;
    desistir(erro);
  }
  await conferencias;
  await rodar([UNIDADE, NAVEGADOR], 1);
}
console.log('\n✓ Tudo certo.');

/** Na primeira falha, espera as etapas que já começaram e encerra. */
async function rodar(etapas: readonly Etapa[], aoMesmoTempo: number): Promise<void> {
  const fila = [...etapas];
  const falhas: string[] = [];
  const trabalhar = async (): Promise<void> => {
    for (let vez = fila.shift(); vez && falhas.length === 0; vez = fila.shift()) {
      const [nome, fazer] = vez;
      console.log(`\n▶ ${nome}`);
      if (!(await fazer())) falhas.push(nome);
    }
  };
  await Promise.all(Array.from({ length: aoMesmoTempo }, trabalhar));
  if (falhas.length > 0) desistir(`✗ Falhou na etapa: ${falhas.join('; ')}`);
}

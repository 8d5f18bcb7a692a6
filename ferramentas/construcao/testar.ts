// npm test
import { join } from 'node:path';
import { RAIZ } from '../sistema/arquivos';
import { encontrarNavegador } from '../sistema/navegador';
import { desistir, ferramenta, lerOpcoes, rodarNode } from '../sistema/processos';

lerOpcoes({}, 'npm test\nPara rodar só alguns testes: npx vitest run ARQUIVO');

const tsc = ferramenta('typescript-nativo', 'tsc');
const camadas = ['model', 'controller', 'view', 'src'];
const saida = process.env.WUMBOSS_DIST ?? 'dist';

type Etapa = readonly [nome: string, ...comando: string[]];

/** Estas escrevem pouco e usam um núcleo só, então rodam duas de cada vez. */
const CONFERENCIAS: readonly Etapa[] = [
  ['Construção', 'ferramentas/construcao/iniciar.js', 'construir', '--saida', saida],
  ['Formatação (npm run formatar corrige)', ferramenta('oxfmt'), '--check', '.'],
  ['ESLint', ferramenta('eslint'), '--max-warnings', '0', '.'],
  ['Tipos', tsc, '-p', 'tsconfig.json'],
  ['Tipos do modelo, sem navegador nem Node', tsc, '-p', 'model/tsconfig.json'],
  ['Regras de importação', ferramenta('dependency-cruiser', 'depcruise'), ...camadas],
];

const TESTES: readonly Etapa[] = [
  ['Testes de unidade e do tutorial', ferramenta('vitest'), 'run'],
  ['Testes no navegador', ferramenta('@playwright/test', 'playwright'), 'test'],
];

// Quase tudo aqui cria muitos objetos de vida curta: com mais espaço para eles, há menos faxina.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;
// Do Node 22 em diante, cada processo aproveita o que os anteriores já compilaram.
process.env.NODE_COMPILE_CACHE ??= join(RAIZ, 'node_modules', '.cache', 'node');

// Se for preciso instalar um navegador, as primeiras conferências correm enquanto isso.
const conferencias = rodar(CONFERENCIAS, 2);
try {
  process.env.CHROME_PATH = encontrarNavegador();
} catch (erro) {
  await conferencias;
  desistir(erro);
}
await conferencias;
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

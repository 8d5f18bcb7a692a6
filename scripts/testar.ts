// npm test
import { encontrarNavegador } from './navegador';
import { desistir, ferramenta, lerOpcoes, rodarNode } from './processos';

lerOpcoes({}, 'npm test\nPara rodar só alguns testes: npx vitest run ARQUIVO');

const tsc = ferramenta('typescript', 'tsc');
const camadas = ['model', 'controller', 'view', 'src'];
const saida = process.env.WUMBOSS_DIST ?? 'dist';

const ETAPAS: readonly (readonly [nome: string, ...comando: string[]])[] = [
  ['Formatação (npm run formatar corrige)', ferramenta('prettier'), '--check', '.'],
  ['ESLint', ferramenta('eslint'), '--max-warnings', '0', '.'],
  ['Tipos', tsc, '-p', 'tsconfig.json'],
  ['Tipos do modelo, sem navegador nem Node', tsc, '-p', 'model/tsconfig.json'],
  ['Regras de importação', ferramenta('dependency-cruiser', 'depcruise'), ...camadas],
  ['Testes de unidade e do tutorial', ferramenta('vitest'), 'run'],
  ['Construção', 'scripts/iniciar.js', 'construir', '--saida', saida],
  ['Testes no navegador', ferramenta('@playwright/test', 'playwright'), 'test'],
];

// Sem navegador os testes não terminam: é melhor saber disso antes de esperar pelo resto.
try {
  process.env.CHROME_PATH = encontrarNavegador();
} catch (erro) {
  desistir(erro);
}

for (const [indice, [nome, ...comando]] of ETAPAS.entries()) {
  console.log(`\n[${indice + 1}/${ETAPAS.length}] ${nome}`);
  if (!(await rodarNode(comando))) desistir(`✗ Falhou na etapa: ${nome}`);
}
console.log('\n✓ Tudo certo.');

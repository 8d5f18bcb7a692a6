import { join } from 'node:path';
import { ler, listar, RAIZ } from '../sistema/arquivos';
import type { Projeto } from '../bancada/projeto/Projeto';
import type { Capitulo } from './Capitulo';
import { PASTA_DO_PROJETO } from './montarProjeto';

const FERRAMENTAS = [
  'encoding-japanese',
  'vite',
  'vite-plugin-singlefile',
  'vitest',
  'typescript',
  'typedoc',
  '@types/node',
];
const MOLDE = join(RAIZ, 'tutorial', 'projeto');

/** As mesmas regras de compilação do jogo publicado. */
export function tsconfigDoProjeto(): string {
  const { compilerOptions } = JSON.parse(ler(RAIZ, 'tsconfig.json'));
  return emJson({ compilerOptions, include: ['model', 'controller', 'view', 'src', 'test'] });
}

/** O que o projeto de quem aprende tem de igual em todos os capítulos. */
export function lerMolde(todos: readonly Capitulo[]): Projeto {
  const pacote = { name: PASTA_DO_PROJETO, version: '1.0.0', devDependencies: pacotesDe(todos) };
  const scripts = {
    start: 'node apoio/iniciar.js jogo',
    test: 'node apoio/iniciar.js capitulo',
    desafio: 'node apoio/iniciar.js desafio',
    capitulo: 'node apoio/iniciar.js mudar',
    prontos: 'node apoio/iniciar.js prontos',
    levar: 'node apoio/iniciar.js levar',
    api: 'node apoio/iniciar.js api',
  };
  // Com a nossa trava, quem aprende recebe as versões testadas. O npm descarta as que sobram.
  const trava = JSON.parse(ler(RAIZ, 'package-lock.json'));
  const { name, version } = pacote;

  return new Map([
    ...listar(MOLDE).map((arquivo) => [arquivo, ler(MOLDE, arquivo)] as const),
    ['package.json', emJson({ ...pacote, private: true, type: 'module', scripts })],
    [
      'package-lock.json',
      emJson({ ...trava, name, version, packages: { ...trava.packages, '': pacote } }),
    ],
    ['apoio/LICENSE.txt', ler(RAIZ, 'LICENSE')],
    ['apoio/diff3.js', bibliotecaDeJuntar()],
    ['apoio/typedoc.json', ler(RAIZ, 'ferramentas/site/api/portugues.json')],
    ['tsconfig.json', tsconfigDoProjeto()],
    ['.gitignore', 'node_modules/\n.vite/\n.troca-*/\ncopias/\n/api/\n'],
  ]);
}

/** O node-diff3, com a licença dele. É um arquivo só, que não importa nada. */
function bibliotecaDeJuntar(): string {
  const pasta = join(RAIZ, 'node_modules', 'node-diff3');
  const codigo = ler(pasta, 'dist/js/diff3.mjs').replace(/^\/\/# .*/gm, '');
  return `/*\nnode-diff3\n\n${ler(pasta, 'LICENSE.md')}*/\n${codigo}`;
}

/** Tudo o que algum capítulo importa, para que uma só instalação sirva ao tutorial inteiro. */
function pacotesDe(capitulos: readonly Capitulo[]): Record<string, string> {
  const nossos: Record<string, string> = JSON.parse(ler(RAIZ, 'package.json')).devDependencies;
  const importados = new Set(FERRAMENTAS);
  const textos = new Set(capitulos.flatMap(({ solucao }) => [...solucao.depois.values()]));
  for (const texto of textos) {
    for (const [, nome] of texto.matchAll(/(?:from|import|url)[ (]'((?:@[\w-]+\/)?\w[\w.-]*)/g)) {
      importados.add(`${nome}`).add(`@types/${nome}`);
    }
  }
  return Object.fromEntries(Object.entries(nossos).filter(([nome]) => importados.has(nome)));
}

function emJson(valor: unknown): string {
  return `${JSON.stringify(valor, null, 2)}\n`;
}

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonTestResults } from 'vitest/reporters';
import { ler } from '../sistema/arquivos';
import { ferramenta } from '../sistema/processos';
import { naBancada } from './bancada';
import type { Projeto } from '../bancada/projeto/Projeto';
import { tsconfigDoProjeto } from './projetoAvulso';

/** Um arquivo de verificações, para rodar sobre um estado do projeto. */
export interface Rodada {
  readonly projeto: Projeto;
  readonly verificacao: string;
}

/** O que aconteceu em uma rodada. Um arquivo que nem carrega conta como uma falha. */
export interface Placar {
  readonly passaram: readonly string[];
  readonly falharam: readonly string[];
}

const PLUGIN = new URL('./traduzirUmaVez.js', import.meta.url);

// Só serve para que um laço sem fim em um capítulo não prenda os testes para sempre.
const PACIENCIA_EM_MS = 10 * 60_000;

/** Roda tudo em uma só chamada ao Vitest, o mesmo que roda no projeto de quem aprende. */
export async function rodarVerificacoes(rodadas: readonly Rodada[]): Promise<Placar[]> {
  if (rodadas.length === 0) return [];
  const estados = [...new Set(rodadas.map(({ projeto }) => projeto))];
  const caminhoDe = ({ projeto, verificacao }: Rodada): string =>
    `${estados.indexOf(projeto)}/${verificacao}`;
  // Abrir um Node por arquivo custa mais do que as verificações. Só ganha um quem pode sujá-lo.
  const projects = [false, true]
    .map((isolate) => {
      const include = rodadas.filter((rodada) => mexeEmGlobais(rodada) === isolate).map(caminhoDe);
      const test = { include, isolate, pool: 'threads', maxWorkers: 1, testTimeout: 60_000 };
      return { cacheDir: '.cache', test: { ...test, setupFiles: 'recarregar.js' } };
    })
    .filter(({ test }) => test.include.length > 0);
  const configuracao = `import { traduzirUmaVez } from ${JSON.stringify(PLUGIN.href)};
    const projects = ${JSON.stringify(projects)}.map((um) => ({ ...um, plugins: [traduzirUmaVez()] }));
    export default { cacheDir: '.cache', test: { projects } };`;
  const arquivos = new Map([
    ['vitest.config.mjs', configuracao],
    ['recarregar.js', "import { vi } from 'vitest';\nvi.resetModules();\n"],
    ['tsconfig.json', JSON.stringify({ ...JSON.parse(tsconfigDoProjeto()), include: ['.'] })],
  ]);
  for (const [numero, projeto] of estados.entries()) {
    for (const [arquivo, conteudo] of projeto) arquivos.set(`${numero}/${arquivo}`, conteudo);
  }

  return naBancada(arquivos, (pasta) => {
    const opcoes = [
      'run',
      '--configLoader=native',
      '--passWithNoTests',
      '--reporter=json',
      '--outputFile=placar.json',
    ];
    const { stderr, error } = spawnSync(process.execPath, [ferramenta('vitest'), ...opcoes], {
      cwd: pasta,
      encoding: 'utf8',
      timeout: PACIENCIA_EM_MS,
    });
    if (!existsSync(join(pasta, 'placar.json'))) {
      throw new Error(`As verificações não chegaram ao fim.\n${error?.message ?? stderr}`);
    }
    const { testResults }: JsonTestResults = JSON.parse(ler(pasta, 'placar.json'));
    return rodadas.map(caminhoDe).map((arquivo) => {
      const resultado = testResults.find(({ name }) => name.endsWith(`/${arquivo}`));
      const testes = resultado?.assertionResults ?? [];
      if (testes.length === 0) {
        const causa = resultado?.message || 'não há verificação nenhuma';
        return { passaram: [], falharam: [`o arquivo não roda: ${causa}`] };
      }
      return {
        passaram: testes.filter(({ status }) => status === 'passed').map(({ title }) => title),
        falharam: testes
          .filter(({ status }) => status !== 'passed')
          .map((teste) => `"${teste.title}": ${teste.failureMessages?.[0]?.split('\n')[0]}`),
      };
    });
  });
}

function mexeEmGlobais({ projeto, verificacao }: Rodada): boolean {
  return [...projeto].some(
    ([arquivo, texto]) =>
      (arquivo === verificacao || arquivo.startsWith('verificacoes/')) &&
      texto.includes('globalThis'),
  );
}

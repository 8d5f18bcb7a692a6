import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonTestResults } from 'vitest/reporters';
import { ler } from '../../scripts/arquivos';
import { ferramenta } from '../../scripts/processos';
import { naBancada } from './bancada';
import type { Projeto } from './Capitulo';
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

// Só serve para que um laço sem fim em um capítulo não prenda os testes para sempre.
const PACIENCIA_EM_MS = 10 * 60_000;

/** Roda tudo em uma só chamada ao Vitest, o mesmo que roda no projeto de quem aprende. */
export function rodarVerificacoes(rodadas: readonly Rodada[]): Promise<Placar[]> {
  // As rodadas de um mesmo estado dividem a pasta, e assim o código é traduzido uma vez só.
  const estados = [...new Set(rodadas.map(({ projeto }) => projeto))];
  const include = rodadas.map(
    ({ projeto, verificacao }) => `${estados.indexOf(projeto)}/${verificacao}`,
  );
  const test = { include, pool: 'threads', testTimeout: 60_000 };
  const arquivos = new Map([
    ['vitest.config.mjs', `export default ${JSON.stringify({ cacheDir: '.cache', test })};`],
  ]);
  for (const [numero, projeto] of estados.entries()) {
    arquivos.set(`${numero}/tsconfig.json`, tsconfigDoProjeto());
    for (const [arquivo, conteudo] of projeto) arquivos.set(`${numero}/${arquivo}`, conteudo);
  }

  return naBancada(arquivos, (pasta) => {
    const opcoes = ['run', '--passWithNoTests', '--reporter=json', '--outputFile=placar.json'];
    const { stderr, error } = spawnSync(process.execPath, [ferramenta('vitest'), ...opcoes], {
      cwd: pasta,
      encoding: 'utf8',
      timeout: PACIENCIA_EM_MS,
    });
    if (!existsSync(join(pasta, 'placar.json'))) {
      throw new Error(`As verificações não chegaram ao fim.\n${error?.message ?? stderr}`);
    }
    const { testResults }: JsonTestResults = JSON.parse(ler(pasta, 'placar.json'));
    return include.map((arquivo) => {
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

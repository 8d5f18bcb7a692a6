import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { join } from 'node:path';
import { ler, listar } from '../../ferramentas/sistema/arquivos';
import { naBancada } from '../../ferramentas/capitulos/bancada';
import type { Projeto } from '../../ferramentas/bancada/projeto/Projeto';

const PASTAS = ['model', 'controller', 'view', 'src', 'data', 'test'];
const SABOTAR = new URL('./sabotar.js', import.meta.url).href;

export type Usar = (projeto: {
  cwd: string;
  /** Roda `npm run linha`. Com `falha`, o disco falha como `sabotar.js` explica. */
  npm(linha: string, falha?: string): SpawnSyncReturns<string>;
  /** O que há nas pastas do jogo, e nestas outras. */
  jogo(...outras: string[]): Projeto;
}) => unknown;

/** Põe no disco um projeto de quem aprende, com o seu `npm run`. */
export function comNpm(projeto: Projeto, usar: Usar): Promise<unknown> {
  const { scripts } = JSON.parse(projeto.get('package.json')!);
  return naBancada(projeto, (cwd) =>
    usar({
      cwd,
      npm(linha, falha) {
        const [script, ...resto] = linha.split(' ');
        const argumentos = [...scripts[script].split(' ').slice(1), ...resto];
        if (falha) argumentos.unshift('--import', SABOTAR);
        const env = { ...process.env, FALHA: falha };
        return spawnSync(process.execPath, argumentos, { cwd, env, encoding: 'utf8' });
      },
      jogo: (...outras) =>
        new Map(
          [...PASTAS, ...outras]
            .flatMap((pasta) => listar(join(cwd, pasta)).map((nome) => `${pasta}/${nome}`))
            .map((arquivo) => [arquivo, ler(cwd, arquivo)]),
        ),
    }),
  );
}

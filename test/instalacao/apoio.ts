import assert from 'node:assert/strict';
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { ler, RAIZ } from '../../ferramentas/sistema/arquivos';

/** O package.json de um pacote que já está construído, e não tem de construir nada. */
export function manifestoSemScripts(): string {
  return JSON.stringify({ ...JSON.parse(ler(RAIZ, 'package.json')), scripts: {} });
}

/** Roda um programa até o fim. No Windows, o que o npm instala são roteiros, e pedem um shell. */
export function rodar(cwd: string, programa: string, argumentos: string[], input = '') {
  const opcoes = { cwd, input, encoding: 'utf8', maxBuffer: 1e8 } as const;
  if (process.platform !== 'win32' || /(^git|\.exe)$/.test(programa)) {
    return spawnSync(programa, argumentos, opcoes);
  }
  const linha = [programa, ...argumentos].map((parte) => (/\s/.test(parte) ? `"${parte}"` : parte));
  return spawnSync(linha.join(' '), { ...opcoes, shell: true });
}

/** A saída padrão de um programa que tinha de terminar bem. */
export function saidaDe({ status, stdout, stderr, error }: SpawnSyncReturns<string>): string {
  assert.ifError(error);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

export function node(cwd: string, ...argumentos: string[]): string {
  return saidaDe(rodar(cwd, process.execPath, argumentos));
}

/** Roda o mesmo npm que chamou os testes, ou, se não foi um, o do sistema. */
export function rodarNpm(cwd: string, ...argumentos: string[]) {
  const completos = ['--no-audit', '--no-fund', '--no-update-notifier', ...argumentos];
  const programa = process.env.npm_execpath;
  return programa?.endsWith('npm-cli.js')
    ? rodar(cwd, process.execPath, [programa, ...completos])
    : rodar(cwd, 'npm', completos);
}

export function npm(cwd: string, ...argumentos: string[]): string {
  return saidaDe(rodarNpm(cwd, ...argumentos));
}

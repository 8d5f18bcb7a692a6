import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { apagar, gravar, RAIZ } from '../../ferramentas/sistema/arquivos';

const PARTES = `model controller view src data ferramentas tutorial package.json tsconfig.json
  .dependency-cruiser.cjs eslint.config.js .oxfmtrc.json LICENSE`.split(/\s+/);

/** Uma cópia descartável do projeto, com alguns arquivos a mais. Devolve como rodar o Node nela. */
export function copiaDoProjeto(arquivos: Record<string, string>) {
  const pasta = mkdtempSync(join(tmpdir(), 'wumboss cópia '));
  onTestFinished(() => apagar(pasta));
  // Os capítulos são a maior parte dos arquivos, e nenhum destes testes os lê.
  const filter = (caminho: string) => caminho !== join(RAIZ, 'tutorial', 'capitulos');
  for (const parte of PARTES) {
    cpSync(join(RAIZ, parte), join(pasta, parte), { recursive: true, filter });
  }
  symlinkSync(join(RAIZ, 'node_modules'), join(pasta, 'node_modules'), 'junction');
  for (const [caminho, texto] of Object.entries(arquivos)) gravar(join(pasta, caminho), texto);
  return (argumentos: string[], input = '') =>
    spawnSync(process.execPath, argumentos, {
      cwd: pasta,
      input,
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
}

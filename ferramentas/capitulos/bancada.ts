import { mkdtempSync, realpathSync, symlinkSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apagar, gravar, RAIZ } from '../sistema/arquivos';
import type { Projeto } from '../bancada/projeto/Projeto';

/** Põe os arquivos em uma pasta temporária, com os pacotes deste projeto, enquanto `usar` roda. */
export async function naBancada<T>(
  arquivos: Projeto,
  usar: (pasta: string) => T | Promise<T>,
): Promise<T> {
  const pasta = realpathSync.native(mkdtempSync(join(tmpdir(), 'wumboss-')));
  const pacotes = join(pasta, 'node_modules');
  // Uma junção, ao contrário de um link comum, não pede permissão de administrador no Windows.
  symlinkSync(join(RAIZ, 'node_modules'), pacotes, 'junction');
  try {
    for (const [arquivo, conteudo] of arquivos) gravar(join(pasta, arquivo), conteudo);
    return await usar(pasta);
  } finally {
    unlinkSync(pacotes);
    apagar(pasta);
  }
}

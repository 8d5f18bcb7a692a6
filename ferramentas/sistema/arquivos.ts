import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodificar } from '../../controller/arquivos/decodificarTexto';

/** A pasta do projeto. */
export const RAIZ = fileURLToPath(new URL('../..', import.meta.url));

/** Os arquivos de uma pasta e das subpastas, em ordem, com `/` em qualquer sistema. */
export function listar(pasta: string): string[] {
  if (!existsSync(pasta)) return [];
  return readdirSync(pasta, { withFileTypes: true })
    .filter(({ name }) => !['node_modules', '.DS_Store', 'Thumbs.db'].includes(name))
    .flatMap((item) =>
      item.isDirectory()
        ? listar(join(pasta, item.name)).map((caminho) => `${item.name}/${caminho}`)
        : [item.name],
    )
    .sort();
}

/** Lê um texto com as quebras de linha do Unix, mesmo que tenha sido salvo no Windows. */
export function ler(...caminho: string[]): string {
  return decodificar(readFileSync(join(...caminho))).replaceAll('\r\n', '\n');
}

/** Grava um arquivo, criando as pastas que faltarem. */
export function gravar(caminho: string, conteudo: string | Uint8Array): void {
  mkdirSync(dirname(caminho), { recursive: true });
  writeFileSync(caminho, conteudo);
}

/** Copia para o destino os arquivos de uma pasta, se ela existir. */
export function copiar(origem: string, destino: string): void {
  for (const arquivo of listar(origem)) {
    gravar(join(destino, arquivo), readFileSync(join(origem, arquivo)));
  }
}

/** Apaga um arquivo ou uma pasta inteira, se existir. */
export function apagar(caminho: string): void {
  rmSync(caminho, { recursive: true, force: true, maxRetries: 3 });
}

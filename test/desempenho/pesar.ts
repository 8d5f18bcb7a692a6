import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { listar } from '../../ferramentas/sistema/arquivos';

/** O teto que o `npm test` cobra, para a página não crescer. A meta, mais baixa, está em `peso.ts`. */
export const MAIOR_PESO = 475_000;

/** Quantos bytes têm todos os arquivos de uma página, as fontes também, cada um em gzip. */
export function pesar(pasta: string): number {
  return listar(pasta)
    .map((arquivo) => gzipSync(readFileSync(join(pasta, arquivo))).length)
    .reduce((soma, bytes) => soma + bytes, 0);
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { listar } from '../../scripts/arquivos';

/** O dobro dos 166 kB de uma página nua do Excalibur com o Inversify. */
export const MAIOR_PESO = 332_000;

/** Quantos bytes têm todos os arquivos de uma página, as fontes também, cada um em gzip. */
export function pesar(pasta: string): number {
  return listar(pasta)
    .map((arquivo) => gzipSync(readFileSync(join(pasta, arquivo))).length)
    .reduce((soma, bytes) => soma + bytes, 0);
}

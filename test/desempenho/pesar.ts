import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page, Request } from '@playwright/test';

/** O teto que o `npm test` cobra, para a página não crescer. A meta, mais baixa, está em `peso.ts`. */
export const MAIOR_PESO = 360_000;

/** Os arquivos que o navegador pede ao abrir um endereço `file://`, até algo ser desenhado. */
export async function baixados(pagina: Page, endereco: string): Promise<string[]> {
  const arquivos = new Set<string>();
  const anotar = (pedido: Request): void => {
    if (pedido.url().startsWith('file:')) arquivos.add(fileURLToPath(pedido.url()));
  };
  await pagina.goto('about:blank');
  pagina.on('request', anotar);
  await pagina.goto(endereco);
  await pagina.locator('canvas').first().waitFor();
  await pagina.evaluate(() => new Promise(requestAnimationFrame).then(() => document.fonts.ready));
  pagina.off('request', anotar);
  return [...arquivos];
}

/** Quantos bytes têm estes arquivos, cada um em gzip. */
export function pesar(arquivos: readonly string[]): number {
  return arquivos.reduce((soma, arquivo) => soma + gzipSync(readFileSync(arquivo)).length, 0);
}

import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { RAIZ } from '../../ferramentas/sistema/arquivos';

export { expect };

/** A pasta construída: `dist`, ou a que a variável WUMBOSS_DIST indicar. */
export const PASTA_CONSTRUIDA = resolve(RAIZ, process.env.WUMBOSS_DIST ?? 'dist');
export const PASTA_DO_SITE = join(PASTA_CONSTRUIDA, 'site');

/** Os dois endereços do site, terminados em barra: `${site.http}jogar/index.html`. */
export interface Site {
  readonly http: string;
  readonly arquivo: string;
}

// Fora da raiz do servidor, um endereço absoluto esquecido em alguma página aparece como erro.
const SUBPASTA = '/escola/turma-b/';

/** O `test` do Playwright, mas qualquer erro no console ou pedido para fora do site o reprova. */
export const test = base.extend<{ problemas: string[] }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- o Playwright exige a desestruturação
    async ({}, usar) => {
      if (!existsSync(PASTA_DO_SITE)) throw new Error('Falta o site: rode "npm run build".');
      const servir = sirv(PASTA_DO_SITE, { dev: true });
      const servidor = createServer((pedido, resposta) => {
        if (!pedido.url?.startsWith(SUBPASTA)) return void resposta.writeHead(404).end();
        pedido.url = pedido.url.slice(SUBPASTA.length - 1);
        servir(pedido, resposta);
      });
      await new Promise<void>((pronto) => servidor.listen(0, '127.0.0.1', pronto));
      const { port } = servidor.address() as AddressInfo;
      await usar({
        http: `http://127.0.0.1:${port}${SUBPASTA}`,
        arquivo: `${pathToFileURL(PASTA_DO_SITE).href}/`,
      });
      servidor.closeAllConnections();
      servidor.close();
    },
    { scope: 'worker' },
  ],

  // Um teste que provoca um erro de propósito confere esta lista e depois a esvazia.
  problemas: [
    async ({ context, site }, usar) => {
      const problemas: string[] = [];
      const permitidos = [site.http, site.arquivo, 'data:', 'blob:', 'about:'];
      const deFora = (url: string) => !permitidos.some((inicio) => url.startsWith(inicio));

      context.on('console', (mensagem) => {
        if (mensagem.type() !== 'error') return;
        problemas.push(`Erro no console: ${mensagem.text()} (${mensagem.location().url})`);
      });
      context.on('weberror', (erro) => {
        problemas.push(`Erro na página: ${erro.error().stack ?? erro.error().message}`);
      });
      context.on('request', (pedido) => {
        if (deFora(pedido.url())) problemas.push(`Pedido para fora do site: ${pedido.url()}`);
      });
      // Além de anotado, o pedido é barrado: um teste nunca fala com outra máquina.
      await context.route(
        (url) => deFora(url.href),
        (rota) => rota.abort(),
      );

      await usar(problemas);
      expect(problemas).toEqual([]);
    },
    { auto: true },
  ],
});

/** A marca de um teste que se repete em cada capítulo: o `npm test` só passa pelos marcos do curso. */
export function foraDosMarcos({ numero }: { numero: number }): string {
  return [1, 8, 22].includes(numero) ? '' : '@longo';
}

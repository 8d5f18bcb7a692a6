import { createServer, type Server, type ServerResponse } from 'node:http';
import { posix } from 'node:path';
import { Entregador } from './Entregador';
import { localizar } from './localizar';

/**
 * Um servidor que entrega os arquivos do site, e nada além deles. Ele olha o disco a cada pedido, e
 * por isso o site pode ser reconstruído com ele no ar.
 */
export function criarServidor(site: string): Server {
  const entregador = new Entregador();

  return createServer((pedido, resposta) => {
    if (pedido.method !== 'GET' && pedido.method !== 'HEAD') {
      resposta.setHeader('Allow', 'GET, HEAD');
      return recusar(resposta, 405, 'Este servidor só entrega páginas.');
    }
    const [endereco = '', ...consulta] = (pedido.url ?? '').split('?');
    const arquivo = localizar(site, endereco);
    if (!arquivo) return recusar(resposta, 404, 'Esta página não existe.');
    if (arquivo.ehIndice && !endereco.endsWith('/')) {
      // Sem a barra no fim, os links relativos da página apontariam para a pasta de cima.
      const Location = [`./${posix.basename(endereco)}/`, ...consulta].join('?');
      return void resposta.writeHead(302, { Location }).end();
    }
    entregador.entregar(arquivo, pedido, resposta).catch(() => {
      if (resposta.headersSent) resposta.destroy();
      else recusar(resposta, 500, 'Não consegui ler esta página. Tente de novo.');
    });
  });
}

function recusar(resposta: ServerResponse, codigo: number, motivo: string): void {
  resposta.writeHead(codigo, { 'Content-Type': 'text/html; charset=utf-8' });
  resposta.end(`<!doctype html><html lang="pt-BR"><title>${motivo}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<main style="max-width:36em;margin:15vh auto;padding:0 1em;font:18px/1.5 system-ui,sans-serif">
<h1>${motivo}</h1><p><a href="/">Voltar ao começo</a></p></main></html>`);
}

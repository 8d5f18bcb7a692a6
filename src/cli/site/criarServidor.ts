import { realpathSync, statSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { ficaDentro } from './conferirSite';

/** Um servidor que entrega os arquivos do site, e nada além deles. */
export function criarServidor(site: string): Server {
  // Com "dev", o sirv olha o disco a cada pedido, e o site pode ser reconstruído com ele no ar.
  const entregar = sirv(site, { dev: true, etag: true, extensions: ['html'] });

  return createServer((pedido, resposta) => {
    const naoAchei = (): void => recusar(resposta, 404, 'Esta página não existe.');
    if (pedido.method !== 'GET' && pedido.method !== 'HEAD') {
      resposta.setHeader('Allow', 'GET, HEAD');
      return recusar(resposta, 405, 'Este servidor só entrega páginas.');
    }
    const [caminho = ''] = (pedido.url ?? '').split('?');
    const alvo = localizar(site, caminho);
    if (!alvo) return naoAchei();
    if (alvo === 'pasta' && !caminho.endsWith('/')) {
      // Sem a barra no fim, os links relativos da página apontariam para a pasta de cima.
      return void resposta.writeHead(302, { Location: `./${caminho.split('/').at(-1)}/` }).end();
    }
    // Um intervalo de trás para a frente derruba o sirv, e nada no site precisa vir aos pedaços.
    delete pedido.headers.range;
    entregar(pedido, resposta, naoAchei);
  });
}

/** O que há em um endereço, desde que, seguidos todos os atalhos, ele fique dentro do site. */
function localizar(site: string, caminho: string): 'arquivo' | 'pasta' | undefined {
  try {
    const pedido = join(site, decodeURI(caminho));
    const pasta = statSync(pedido).isDirectory();
    const arquivo = realpathSync(pasta ? join(pedido, 'index.html') : pedido);
    if (!ficaDentro(arquivo, site)) return undefined;
    return pasta ? 'pasta' : 'arquivo';
  } catch {
    return undefined;
  }
}

function recusar(resposta: ServerResponse, codigo: number, motivo: string): void {
  resposta.writeHead(codigo, { 'Content-Type': 'text/html; charset=utf-8' });
  resposta.end(
    `<!doctype html><html lang="pt-BR"><title>${motivo}</title>` +
      `<h1>${motivo}</h1><p><a href="/">Voltar ao começo</a></p></html>`,
  );
}

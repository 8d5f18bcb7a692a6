import { open, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Arquivo } from './localizar';

/** O tipo de cada arquivo que o site tem. */
export const TIPOS = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.pdf', 'application/pdf'],
  ['.woff2', 'font/woff2'],
]);

/** Imagens e fontes já vêm comprimidas. */
const COMPRIMIVEL = /^text|json|xml/;
const ACEITA_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

/** Responde com um arquivo, gastando o mínimo da rede da escola. */
export class Entregador {
  /** Guarda a promessa, e não o resultado: a turma pede junta, e o arquivo é comprimido uma vez só. */
  private readonly comprimidos = new Map<string, { versao: string; bytes: Promise<Buffer> }>();

  /** Se o arquivo não puder ser lido, a promessa falha antes de a resposta começar. */
  async entregar(
    arquivo: Arquivo,
    pedido: IncomingMessage,
    resposta: ServerResponse,
  ): Promise<void> {
    const tipo = TIPOS.get(extname(arquivo.caminho)) ?? 'application/octet-stream';
    // Com "no-cache", o navegador guarda a cópia, mas pergunta se ela ainda vale antes de usá-la.
    const validade = {
      ETag: `W/"${arquivo.versao}"`,
      'Cache-Control': 'no-cache',
      Vary: 'Accept-Encoding',
    };
    if (pedido.headers['if-none-match']?.includes(validade.ETag)) {
      return void resposta.writeHead(304, validade).end();
    }

    const cabecalhos = { ...validade, 'Content-Type': tipo, 'X-Content-Type-Options': 'nosniff' };
    if (COMPRIMIVEL.test(tipo) && ACEITA_GZIP.test(pedido.headers['accept-encoding'] ?? '')) {
      const bytes = await this.comprimir(arquivo);
      const comprimido = { 'Content-Encoding': 'gzip', 'Content-Length': bytes.length };
      return void resposta.writeHead(200, { ...cabecalhos, ...comprimido }).end(bytes);
    }
    const aberto = await open(arquivo.caminho);
    resposta.writeHead(200, { ...cabecalhos, 'Content-Length': arquivo.tamanho });
    await pipeline(aberto.createReadStream(), resposta).finally(() => aberto.close());
  }

  private comprimir({ caminho, versao }: Arquivo): Promise<Buffer> {
    const guardado = this.comprimidos.get(caminho);
    if (guardado?.versao === versao) return guardado.bytes;
    const bytes = readFile(caminho).then((original) => promisify(gzip)(original));
    this.comprimidos.set(caminho, { versao, bytes });
    bytes.catch(() => this.comprimidos.delete(caminho));
    return bytes;
  }
}

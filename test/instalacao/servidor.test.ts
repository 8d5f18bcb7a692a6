import { once } from 'node:events';
import { realpathSync, symlinkSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { criarServidor } from '../../ferramentas/terminal/site/criarServidor';
import { Entregador } from '../../ferramentas/terminal/site/Entregador';
import { explicarPorta } from '../../ferramentas/terminal/site/explicarPorta';
import { pastaDeTeste } from '../ferramentas/terminal/apoio';

const SEGREDO = 'as notas da prova';
const SCRIPT = 'console.log("olá");\n'.repeat(5000);
const { pasta, gravar } = pastaDeTeste();
gravar('site/index.html', 'início');
gravar('site/jogar/index.html', 'jogo');
gravar('site/jogo.js', SCRIPT);
gravar('site/foto.png', new Uint8Array(8e6));
for (const nome of ['notas.txt', 'site-vizinho/index.html', 'site/.env', 'site/.git/config']) {
  gravar(nome, SEGREDO);
}
symlinkSync(join(pasta, 'site-vizinho'), join(pasta, 'site', 'atalho'), 'junction');

const servidor = criarServidor(realpathSync(join(pasta, 'site')));
const aqui = () => ({ host: '127.0.0.1', port: (servidor.address() as AddressInfo).port });
beforeAll(async () => void (await once(servidor.listen(0, '127.0.0.1'), 'listening')));
afterAll(() => servidor.close().closeAllConnections());

/** Ao contrário do fetch, manda o caminho como foi escrito, sem arrumar os "..". */
async function pedir(path: string, opcoes: RequestOptions = {}) {
  const pedido = request({ ...aqui(), path, agent: false, ...opcoes }).end();
  const [resposta] = (await once(pedido, 'response')) as [IncomingMessage];
  const corpo = Buffer.concat(await resposta.toArray());
  return { codigo: resposta.statusCode, ...resposta.headers, corpo };
}

describe('o que não é do site', () => {
  it.each([
    ...['..', '%2e%2e', '%2E.', '%252e%252e', '%c0%ae%c0%ae', 'jogar/../..'].flatMap((acima) =>
      ['/', '%2f', '\\', '%5c', '%255c'].map((barra) => `/${acima}${barra}notas.txt`),
    ),
    ...['/../site-vizinho/', '-vizinho/', '/atalho', '/atalho/', '/atalho/index.html'],
    ...['/atalho/#/../../index.html', '/atalho/index.html#/../..', '/atalho/?/../..'],
    ...['/.env', '/%2eenv', '/.git/config', '/jogar/../.env', '/jogar%2f..%2f.env'],
    ...['/index.html%00', '/%00', '/%', '/%E0', '/%zz', '/index.html::$DATA', '/index.html/'],
    `/${'a'.repeat(300)}`,
  ])('%s não é entregue', async (caminho) => {
    const { codigo, corpo } = await pedir(caminho);
    expect(String(corpo)).not.toContain(SEGREDO);
    expect(codigo).toBe(caminho.startsWith('/') ? 404 : 400);
  });

  it('um caminho completo do disco não é entregue', async () => {
    const caminho = encodeURI(join(pasta, 'notas.txt'));
    expect((await pedir(`/${caminho}`)).codigo).toBe(404);
  });
});

describe('um pedido ruim', () => {
  it.each([
    ['lixo', '\0\u00ff olá\r\n\r\n', 400],
    ['cabeçalho enorme', `GET / HTTP/1.1\r\nHost: a\r\nX: ${'a'.repeat(20_000)}\r\n\r\n`, 431],
    ['envio', 'PUT /index.html HTTP/1.1\r\nHost: a\r\nContent-Length: 1\r\n\r\nx', 405],
    ['asterisco', 'GET * HTTP/1.1\r\nHost: a\r\n\r\n', 404],
    ['intervalo ao contrário', 'GET / HTTP/1.1\r\nHost: a\r\nRange: bytes=3-1\r\n\r\n', 200],
    ['desistência no meio de um arquivo', 'GET /foto.png HTTP/1.1\r\nHost: a\r\n\r\n', 200],
  ])('não derruba o servidor: %s', async (_nome, texto, codigo) => {
    const conexao = connect(aqui());
    conexao.write(texto);
    expect(String(await once(conexao, 'data'))).toMatch(`HTTP/1.1 ${codigo} `);
    conexao.resetAndDestroy();
    expect(String((await pedir('/')).corpo)).toBe('início');
  });

  it.each(['gzip', 'identity'])(
    'falha antes de responder se o arquivo sumiu (%s)',
    async (modo) => {
      const sumido = { caminho: join(pasta, 'sumiu.js'), tamanho: 1, versao: '1', ehIndice: false };
      const pedido = { headers: { 'accept-encoding': modo } };
      await expect(new Entregador().entregar(sumido, pedido, {})).rejects.toThrow('ENOENT');
    },
  );
});

describe('uma turma', () => {
  const headers = { 'accept-encoding': 'gzip, deflate' };

  it('recebe os textos comprimidos, se o navegador aceita', async () => {
    const respostas = await Promise.all(
      Array.from({ length: 40 }, () => pedir('/jogo.js', { headers })),
    );
    for (const { corpo } of respostas) expect(String(gunzipSync(corpo))).toBe(SCRIPT);
    expect(respostas[0]).toMatchObject({
      'content-type': 'text/javascript; charset=utf-8',
      'content-encoding': 'gzip',
      vary: 'Accept-Encoding',
    });
    for (const recusa of [{}, { 'accept-encoding': 'br, gzip;q=0' }]) {
      expect(String((await pedir('/jogo.js', { headers: recusa })).corpo)).toBe(SCRIPT);
    }
    const foto = await pedir('/foto.png', { method: 'HEAD', headers });
    expect([foto['content-length'], foto.corpo.length]).toEqual(['8000000', 0]);
  });

  it('só baixa de novo o que mudou', async () => {
    gravar('site/lição.html', 'antiga');
    const caminho = encodeURI('/lição.html');
    const { etag } = await pedir(caminho, { headers });
    const deNovo = () => pedir(caminho, { headers: { ...headers, 'if-none-match': etag } });
    expect(await deNovo()).toMatchObject({ codigo: 304, etag, 'cache-control': 'no-cache' });
    gravar('site/lição.html', 'a mais nova');
    expect(String(gunzipSync((await deNovo()).corpo))).toBe('a mais nova');
  });

  it('é levada à pasta certa quando esquece a barra', async () => {
    expect(await pedir('/jogar?grafico=2d')).toMatchObject({ location: './jogar/?grafico=2d' });
  });
});

it.each([
  [80, 'EACCES', 'porta 80: abaixo de 1024'],
  [8080, 'EACCES', 'porta 8080: o sistema a reservou'],
  [8080, 'EADDRNOTAVAIL', 'o sistema respondeu EADDRNOTAVAIL'],
])('explica por que a porta %i deu %s', (porta, code, causa) => {
  const mensagem = explicarPorta(porta, Object.assign(new Error('listen'), { code }));
  expect(mensagem).toContain(causa);
  expect(mensagem).toContain('--porta N');
});

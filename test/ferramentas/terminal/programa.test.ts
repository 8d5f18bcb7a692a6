// O programa construído, em outro processo, como quem escreve um roteiro o usa.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../../package.json';
import { construirCli } from '../../../ferramentas/construcao/partes/pacotes';
import { CORREDOR, pastaDeTeste } from './apoio';

const { pasta, gravar } = pastaDeTeste();
const programa = join(pasta, 'cli', 'wumboss.js');
gravar('package.json', '{"type":"module"}');
gravar('corredor.csv', CORREDOR);
gravar('site/index.html', 'início');
gravar('site/jogar/index.html', 'jogo');
gravar('site-vizinho/index.html', 'segredo');

beforeAll(() => construirCli(pasta));

function wumboss(linha: string, input = '') {
  const opcoes = { cwd: pasta, input, encoding: 'utf8', maxBuffer: 1e8 } as const;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [programa, ...linha.split(' ')],
    opcoes,
  );
  return { status, stdout, stderr };
}

/** Deixa o programa rodando, com a entrada aberta, e espera a primeira coisa que ele escrever. */
async function iniciar(linha: string) {
  const filho = spawn(process.execPath, [programa, ...linha.split(' ')], { cwd: pasta });
  onTestFinished(() => void filho.kill());
  let stderr = '';
  filho.stderr.on('data', (trecho) => (stderr += trecho));
  filho.stdin.on('error', () => {});
  const fim = once(filho, 'close').then(([status]) => ({ status, stderr }));
  const primeira = await Promise.race([once(filho.stdout, 'data'), fim.then(() => stderr)]);
  return { filho, fim, primeira: String(primeira) };
}

it('diz a versão, e sai com 1 por um arquivo ruim e com 2 por uso errado', () => {
  expect(wumboss('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(wumboss('validar nada.csv')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'Não consegui ler "nada.csv": o arquivo ou a pasta não existe.\n',
  });
  expect(wumboss('voar')).toMatchObject({ status: 2, stdout: '' });
});

it('valida em JSON', () => {
  expect(wumboss('validar corredor.csv --json')).toEqual({
    status: 0,
    stdout:
      '{"valido":true,"jogo":"wumboss","linhas":["PPPPPP","P@__>P","PPPPPP"],"avisos":[],"erros":[]}\n',
    stderr: '',
  });
});

describe('jogar', () => {
  it('com --json só escreve JSON, e segue depois de um comando errado', () => {
    const roteiro = 'mover leste\nmovr leste\najuda\nolhar\nhero move right\nleste';
    const { status, stdout, stderr } = wumboss(
      'jogar wumboss --mapa corredor.csv --semente a --json',
      roteiro,
    );
    expect(status).toBe(0);
    expect(stderr).toMatch(/^Linha 2: .*"mover leste"/);
    expect(JSON.parse(stdout)).toMatchObject({
      jogo: 'wumboss',
      situacao: 'vitoria',
      turno: 3,
      entidades: [{ tipo: 'heroi', x: 4, y: 1, vida: 10 }],
      semente: 'a',
      modo: 'classico',
      mochila: [{ tipo: 'faquinha', quantidade: 1 }],
    });
  });

  it('escreve até o fim a resposta a milhares de linhas', () => {
    const { status, stdout } = wumboss('jogar --mapa corredor.csv', 'leste\noeste\n'.repeat(2500));
    expect(status).toBe(0);
    expect(stdout.slice(-500)).toContain('turno 5000');
  });

  it('termina em "sair" mesmo com a entrada aberta', async () => {
    const { filho, fim } = await iniciar('jogar');
    filho.stdin.write('sair\n');
    expect(await fim).toEqual({ status: 0, stderr: '' });
  });

  it('termina em silêncio quando ninguém mais lê a saída', async () => {
    const { filho, fim } = await iniciar('jogar --mapa corredor.csv');
    filho.stdout.destroy();
    filho.stdin.write('esperar\n'.repeat(1000));
    expect(await fim).toEqual({ status: 0, stderr: '' });
  });
});

describe('--salvar', () => {
  const carregar = (nome: string) => JSON.parse(wumboss(`jogar --carregar ${nome} --json`).stdout);

  // No Windows, um sinal mandado por outro programa mata sem avisar.
  it.skipIf(process.platform === 'win32')('grava também no Ctrl+C', async () => {
    const { filho, fim } = await iniciar('jogar --mapa corredor.csv --salvar sinal.json');
    filho.stdin.write('leste\nengano\n');
    await once(filho.stderr, 'data');
    filho.kill('SIGINT');
    expect((await fim).status).toBe(0);
    expect(carregar('sinal.json').turno).toBe(1);
  });

  it('não perde a partida nem o arquivo que apareceu no destino durante o jogo', async () => {
    const { filho, fim } = await iniciar('jogar --mapa corredor.csv --salvar tomado.json');
    const tomado = gravar('tomado.json', 'minhas notas');
    filho.stdin.end('leste\n');
    const { status, stderr } = await fim;
    const copia = /foi salva em "(.*)"/.exec(stderr)![1];
    gravar('copia.json', readFileSync(copia));
    rmSync(dirname(copia), { recursive: true });
    expect([status, readFileSync(tomado, 'utf8')]).toEqual([1, 'minhas notas']);
    expect(carregar('copia.json').turno).toBe(1);
  });
});

describe('o servidor', () => {
  async function servir() {
    const port = /http:\/\/127\.0\.0\.1:(\d+)\//.exec((await iniciar('--porta 0')).primeira)![1];
    // Ao contrário do fetch, o get manda o caminho como foi escrito, sem arrumar os "..".
    const pedir = async (path: string, headers = {}) => {
      const [resposta] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
      const corpo = Buffer.concat(await resposta.toArray()).toString();
      return `${resposta.statusCode} ${resposta.headers.location ?? corpo}`;
    };
    return { port, pedir };
  }

  it('entrega o site, mesmo que ele mude enquanto está no ar', async () => {
    const { pedir } = await servir();
    expect(await pedir('/')).toBe('200 início');
    expect(await pedir('/jogar')).toBe('302 ./jogar/');
    expect(await pedir('/jogar/?a=1', { range: 'bytes=3-1' })).toBe('200 jogo');
    const nova = gravar('site/lição 1.html', 'nova');
    expect(await pedir(encodeURI('/lição 1.html'))).toBe('200 nova');
    rmSync(nova);
    expect(await pedir(encodeURI('/lição 1.html'))).toMatch(/^404 .*não existe/);
  });

  it('não entrega nada de fora do site', async () => {
    const { pedir } = await servir();
    symlinkSync(join(pasta, 'site-vizinho'), join(pasta, 'site', 'atalho'), 'junction');
    const caminhos = '/../corredor.csv /%2e%2e/corredor.csv /..%2fcorredor.csv /..%5ccorredor.csv';
    for (const caminho of `${caminhos} /../site-vizinho/ /atalho/ /%00 /%E0`.split(' ')) {
      expect(await pedir(caminho), caminho).toMatch(/^404 /);
    }
  });

  it('explica a porta ocupada', async () => {
    const { port } = await servir();
    const stderr = expect.stringContaining(`porta ${port}: ela já está em uso`);
    expect(wumboss(`--porta ${port}`)).toEqual({ status: 1, stdout: '', stderr });
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import type { NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { lerComandos } from '../../../ferramentas/terminal/jogar/lerComandos';
import { anunciarEnderecos } from '../../../ferramentas/terminal/site/anunciarEnderecos';
import { MODOS } from '../../../src/wumboss/Modo';
import { CORREDOR, pastaDeTeste, rodar } from './apoio';

const { pasta, gravar } = pastaDeTeste();
const corredor = gravar('corredor.csv', CORREDOR);

describe('a linha de comando', () => {
  it.each([
    ['jogra', 'Você quis dizer "jogar"?'],
    ['jogar --semnte a', 'Você quis dizer --semente?'],
    ['jogar --constructor', 'Não conheço a opção'],
    ['jogar --semente', 'Falta o valor'],
    ['jogar --semente --json', 'Falta o valor'],
    ['jogar --semente a --semente b', 'duas vezes'],
    ['jogar --json=sim', 'não leva valor'],
    ['jogar xadrez', 'Não existe o jogo "xadrez"'],
    ['jogar sala.csv', 'use --mapa'],
    ['jogar --modo turbo', 'Não existe o modo "turbo"'],
    ['jogar --heroi ninguem', 'o herói "ninguem"'],
    ['jogar --dificuldade dificil', 'não tem essa escolha'],
    ['validar', 'Falta dizer ARQ'],
    ['validar minha sala.csv', 'Sobrou "sala.csv"'],
    ['validar a.csv --jogo xadrez', 'Não existe o jogo'],
    ['exportar', 'Falta dizer PASTA'],
    ['--porta 65536', 'de 0 a 65535'],
    ['--porta oito', 'de 0 a 65535'],
  ])('recusa "%s" com o código 2', async (linha, causa) => {
    const erros = expect.stringContaining(causa);
    expect(await rodar(linha.split(' '))).toEqual({ codigo: 2, saida: '', erros });
  });

  it.each(['jogar', 'validar', 'exportar', 'servir'])('explica %s', async (nome) => {
    expect((await rodar(['--help'])).saida).toContain(`\n  ${nome} `);
    const saida = expect.stringContaining(`Uso: wumboss ${nome}`);
    expect(await rodar([nome, '--help'])).toEqual({ codigo: 0, saida, erros: '' });
  });
});

describe('validar', () => {
  const comAviso = gravar('aviso.csv', 'P,P,P,P,P\nP,_,v,>,P\nP,P,P,P,P');

  it('mostra a sala como a entendeu, e os avisos à parte', async () => {
    const { codigo, saida, erros } = await rodar(['validar', comAviso]);
    expect(codigo).toBe(0);
    expect(saida).toContain('com 1 aviso: 5 colunas por 3 linhas.\n  P P P P P\n  P _ V > P');
    expect(erros).toContain('aviso.csv, linha 2, coluna 3: Li "v" como "V"');
  });

  it('com --estrito, faz dos avisos erros', async () => {
    const { codigo, saida } = await rodar(['validar', comAviso, '--estrito', '--json']);
    const erros = [{ linha: 2, coluna: 3, mensagem: expect.stringContaining('"v"') }];
    expect(codigo).toBe(1);
    expect(JSON.parse(saida)).toEqual({
      valido: false,
      jogo: 'wumboss',
      linhas: [],
      avisos: [],
      erros,
    });
  });

  it.each([
    ['não existe', join(pasta, 'nada.csv')],
    ['é uma pasta', pasta],
  ])('responde em JSON também se o arquivo %s', async (causa, arquivo) => {
    const { codigo, saida, erros } = await rodar(['validar', arquivo, '--json']);
    expect([codigo, JSON.parse(saida).valido]).toEqual([1, false]);
    expect(erros).toContain(causa);
  });
});

describe('jogar', () => {
  const estado = async (entrada: string, ...opcoes: string[]) =>
    JSON.parse((await rodar(['jogar', '--json', ...opcoes], entrada)).saida);

  it('lê um roteiro do Windows, e para em "sair"', async () => {
    const roteiro = '\uFEFFleste\r\n\r\nLESTE\r\nsair\r\nleste\r\n';
    expect(await estado(roteiro, '--mapa', corredor)).toMatchObject({
      situacao: 'jogando',
      turno: 2,
    });
  });

  it.each(MODOS.map(({ id }) => id))('repete a semente sorteada, no modo %s', async (modo) => {
    const recomecada = await estado('esperar\nsul\nleste\nrecomeçar', '--modo', modo);
    expect(recomecada).toMatchObject({ modo, turno: 0 });
    expect(await estado('', '--modo', modo, '--semente', recomecada.semente)).toEqual(recomecada);
  });

  it('aceita qualquer texto como semente, e a mostra', async () => {
    expect((await rodar(['jogar', '--semente', '-1 é'])).saida).toContain('semente "1e"');
  });

  it('só mostra cor e "> " em um terminal, e respeita NO_COLOR', async () => {
    const jogar = async (terminal = {}) =>
      (await rodar(['jogar', '--mapa', corredor], 'sair\n', terminal)).saida;
    expect(await jogar()).not.toContain('\u001b');
    expect(await jogar()).not.toMatch(/^> /m);
    expect(await jogar({ tela: true })).toContain('\u001b[36m @ ');
    expect(await jogar({ tela: true })).toMatch(/> .*sair/);
    expect(await jogar({ tela: true, ambiente: { NO_COLOR: '1' } })).not.toContain('\u001b[36m');
  });

  it('termina a leitura em paz quando a janela do terminal some', async () => {
    const entrada = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
    const tela = Object.assign(new PassThrough(), { isTTY: true });
    const terminal = {
      entrada,
      saida: tela,
      erros: tela,
      ambiente: {},
      site: '',
      aoInterromper() {},
    };
    const leitura = lerComandos(terminal, tela, { aberta: true, receber() {} });
    entrada.setRawMode = () => void entrada.emit('error', new Error('EIO'));
    entrada.setRawMode();
    await expect(leitura).resolves.toBeUndefined();
  });

  it('recusa uma sala ruim, dizendo onde', async () => {
    const sala = gravar('aberta.csv', 'P,P,P\nP,_,_\nP,P,P');
    const erros = expect.stringContaining('aberta.csv, linha 2, coluna 3');
    expect(await rodar(['jogar', '--mapa', sala, '--json'])).toEqual({
      codigo: 1,
      saida: '',
      erros,
    });
  });
});

describe('exportar', () => {
  const site = join(pasta, 'site');
  gravar('site/index.html', 'início');
  gravar('site/jogar/index.html', 'jogo');
  const exportar = (destino: string) => rodar(['exportar', join(pasta, destino)], '', { site });
  const ler = (nome: string) => readFileSync(join(pasta, nome), 'utf8');

  it('copia o site ao lado do que já havia, e pode ser repetido', async () => {
    gravar('pendrive/notas.txt', 'minhas');
    expect((await exportar('pendrive')).codigo).toBe(0);
    expect((await exportar('pendrive')).codigo).toBe(0);
    expect([ler('pendrive/notas.txt'), ler('pendrive/jogar/index.html')]).toEqual([
      'minhas',
      'jogo',
    ]);
  });

  it.each(['index.html', 'jogar'])('não copia nada se já há outro %s', async (nome) => {
    gravar(`com-${nome}/${nome}`, 'meu');
    expect((await exportar(`com-${nome}`)).codigo).toBe(1);
    expect(readdirSync(join(pasta, `com-${nome}`))).toEqual([nome]);
    expect(ler(`com-${nome}/${nome}`)).toBe('meu');
  });

  it('não copia o site para dentro dele mesmo', async () => {
    expect((await exportar('site/copia')).erros).toContain('dentro do próprio site');
  });

  it('diz como construir o site, se ele falta', async () => {
    const resposta = await rodar(['exportar', pasta], '', { site: join(pasta, 'nada') });
    expect(resposta).toMatchObject({ codigo: 1, erros: expect.stringContaining('npm run build') });
  });
});

it('--rede anuncia só os endereços que a turma alcança', () => {
  const placas = [
    { family: 'IPv4', internal: true, address: '127.0.0.1' },
    { family: 'IPv6', internal: false, address: '2001:db8::1' },
    { family: 'IPv4', internal: false, address: '192.0.2.7' },
  ] as NetworkInterfaceInfo[];
  const docker0 = [{ ...placas.at(-1)!, address: '172.17.0.1' }];
  const semRoteador = [{ ...placas.at(-1)!, address: '169.254.3.4' }];
  expect(anunciarEnderecos(81, { semRoteador })).toContain('quadro: http://169.254.3.4:81/');
  expect(
    anunciarEnderecos(81, { docker0, semRoteador, eth0: placas }).match(/quadro: .*/g),
  ).toEqual(['quadro: http://192.0.2.7:81/']);
  expect(anunciarEnderecos(81, {})).toContain('nenhuma rede');
  expect(anunciarEnderecos(81)).not.toContain('rede');
});

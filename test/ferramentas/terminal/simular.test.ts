import { describe, expect, it } from 'vitest';
import { CORREDOR, pastaDeTeste, rodar } from './apoio';

const { gravar } = pastaDeTeste();
const objetos = (saida: string) =>
  saida
    .trimEnd()
    .split('\n')
    .map((linha) => JSON.parse(linha));

describe('wumboss simular', () => {
  it.each([
    ['classico', 'esperto'],
    ['classico', 'ingenuo'],
    ['expedicao', 'esperto'],
    ['expedicao', 'ingenuo'],
  ])('no modo %s, os comandos do %s dão o mesmo fim em "jogar"', async (modo, robo) => {
    const pedido = [
      '--semente',
      'abc',
      '--partidas',
      '2',
      '--modo',
      modo,
      '--robo',
      robo,
      '--json',
    ];
    const partidas = objetos((await rodar(['simular', ...pedido])).saida);
    expect(partidas.map(({ semente }) => semente)).toEqual(['abc-1', 'abc-2']);
    for (const { semente, situacao, turno, comandos } of partidas) {
      expect(turno).toBeGreaterThan(0);
      const repeticao = await rodar(
        ['jogar', '--semente', semente, '--modo', modo, '--json'],
        comandos.join('\n'),
      );
      expect(JSON.parse(repeticao.saida)).toMatchObject({ situacao, turno });
    }
  });

  it('sem --partidas, joga a própria semente, e sem --json conta em português', async () => {
    const { codigo, saida } = await rodar([
      'simular',
      '--semente',
      'a',
      '--mapa',
      gravar('c.csv', CORREDOR),
    ]);
    expect([codigo, saida]).toEqual([0, 'a: vitória, com 10 de vida, no turno 3.\n']);
  });

  it.each([
    [[], '--semente'],
    [['--semente', 'a', '--robo', 'genial'], 'esperto, ingenuo'],
    [['--semente', 'a', '--partidas', '0'], 'número inteiro'],
    [['--semente', 'a', '--modo', 'turbo'], 'classico'],
  ])('%j é erro de uso', async (opcoes, causa) => {
    const { codigo, saida, erros } = await rodar(['simular', ...opcoes]);
    expect([codigo, saida]).toEqual([2, '']);
    expect(erros).toContain(causa);
  });
});

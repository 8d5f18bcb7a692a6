import { describe, expect, it } from 'vitest';
import { CARTUCHOS } from '../../../src/fliperama/cartuchos';
import { CORREDOR, pastaDeTeste, rodar } from './apoio';

const { gravar } = pastaDeTeste();
// Só há uma casa livre, e por isso a fruta nasce nela, seja qual for a semente.
const BECO = '####\n..>.\n####\n';
const beco = gravar('beco.cobra', BECO);
const torto = gravar('torto.cobra', '....\n..>?\n....\n');
const emJson = async (linha: string, entrada = '') =>
  JSON.parse((await rodar([...linha.split(' '), '--json'], entrada)).saida);

describe('wumboss jogar JOGO', () => {
  it.each(CARTUCHOS.map(({ id }) => id))('%s só anda por tique, e se repete', async (jogo) => {
    const linha = `jogar ${jogo} --semente abc --modo classico`;
    const resumo = await emJson(linha, 'olhar\ntique 2\ntique\n');
    expect(resumo).toMatchObject({ jogo, situacao: 'jogando', turno: 3, semente: 'abc' });
    expect(await emJson(linha, 'tique 9\nrecomeçar\ntique 3\nsair\ntique\n')).toEqual(resumo);
  });

  it('desenha o tabuleiro uma vez por comando, e conta o fim', async () => {
    const { saida, erros } = await rodar(['jogar', 'cobrinha', '--mapa', beco], 'tique 9\ntique\n');
    expect(saida.match(/Tique .*/g)).toEqual(['Tique 0.', 'Tique 1. Vitória!']);
    expect(saida).toContain('# o o o > #');
    expect(erros).toContain('Linha 2: A partida acabou.');
  });

  it.each([
    'tique -1',
    'tique 1.5',
    'tique 100001',
    'tique 1 2',
    'jogador 2 sul',
    'voar',
    'pausar',
  ])('"%s" ganha uma mensagem, e o jogo segue', async (texto) => {
    const { codigo, saida, erros } = await rodar(
      ['jogar', 'cobrinha', '--json'],
      `${texto}\ntique`,
    );
    expect([codigo, JSON.parse(saida).turno]).toEqual([0, 1]);
    expect(erros).toMatch(/^Linha 1: .+\n$/);
  });

  it.each([
    [['cobrinha', '--salvar', 'a.json'], 2, 'não salva nem carrega'],
    [['cobrinha', '--carregar', 'a.json'], 2, 'não salva nem carrega'],
    [['cobrinha', '--velocidade', '9'], 2, 'Use: 1, 2, 3, 4, 5.'],
    [['cobrinha', '--heroi', 'heroi'], 2, 'não tem a opção --heroi'],
    [['wumboss', '--velocidade', '1'], 2, 'não tem a opção --velocidade'],
    [['cobrinha', '--tabuleiro', 'aberto', '--mapa', beco], 2, 'e não os dois'],
    [['cobrinha', '--mapa', torto], 1, 'torto.cobra, linha 2, coluna 4: '],
  ])('recusa o que não serve (%#)', async (palavras, codigo, causa) => {
    const resposta = await rodar(['jogar', ...palavras]);
    expect(resposta).toEqual({ codigo, saida: '', erros: expect.stringContaining(causa) });
  });
});

describe('wumboss validar, sem --jogo', () => {
  it.each([
    ['pela terminação', torto, { jogo: 'cobrinha', erros: [{ linha: 2, coluna: 4 }] }],
    ['pelo texto', gravar('a.txt', BECO), { jogo: 'cobrinha', linhas: BECO.trim().split('\n') }],
    ['uma sala em .txt', gravar('b.txt', CORREDOR), { jogo: 'wumboss', valido: true }],
    ['um .csv é sempre sala', gravar('c.csv', BECO), { jogo: 'wumboss', valido: false }],
  ])('acha o jogo: %s', async (_, arquivo, esperado) => {
    expect(JSON.parse((await rodar(['validar', arquivo, '--json'])).saida)).toMatchObject(esperado);
  });
});

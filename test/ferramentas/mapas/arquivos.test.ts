import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { examinarArquivo } from '../../../ferramentas/terminal/examinarArquivo';
import { escolherJogo } from '../../../ferramentas/terminal/jogos';
import { exportar, importar } from '../../../ferramentas/mapas/arquivos';
import { conferir } from '../../../ferramentas/mapas/conferir';
import { arrumarNome, type Mapa } from '../../../ferramentas/mapas/Mapa';
import { amostra } from '../../apoio/amostra';
import { DE_UMA_SALA, desenhoDe, jogoDe, JOGOS, mapaDe } from './apoio';

const bytes = (texto: string) => new TextEncoder().encode(texto);
const abrir = (nome: string, texto: string, jogos = JOGOS) => importar(nome, bytes(texto), jogos);
const achados = (mapa: Mapa) => conferir(mapa).map(({ tipo, casa }) => [tipo, casa?.x, casa?.y]);

/** O que `wumboss validar` entende do arquivo exportado. */
function validar(mapa: Mapa) {
  const { arquivo, texto } = exportar(mapa);
  return examinarArquivo(bytes(texto), arquivo, escolherJogo(mapa.jogo.id));
}

describe.each(DE_UMA_SALA)('os arquivos de $nome', (jogo) => {
  it('cada mapa pronto sai válido, e volta igual', () => {
    expect(jogo.prontos().length).toBeGreaterThan(2);
    for (const pronto of jogo.prontos()) {
      const mapa = { jogo, ...pronto };
      expect(validar(mapa)).toMatchObject({ erros: [], linhas: pronto.linhas });
      const { arquivo, texto } = exportar(mapa);
      const volta = abrir(arquivo, texto);
      expect([volta.mapa.jogo.id, volta.mapa.linhas]).toEqual([jogo.id, pronto.linhas]);
    }
  });

  it('o nome volta igual, seja qual for, e não muda o desenho', () => {
    const { linhas } = jogo.prontos()[0]!;
    const provar = (digitado: string) => {
      const mapa = { jogo, nome: arrumarNome(digitado), linhas };
      const { arquivo, texto } = exportar(mapa);
      expect(abrir(arquivo.replace('.', ' (1).'), texto).mapa).toEqual(mapa);
      expect(validar(mapa)).toMatchObject({ linhas, erros: [] });
      // Nenhuma célula pode parecer uma fórmula.
      expect(texto.split('\n')[0]).not.toMatch(/^"?[=+@]|^[^"].*[,;] *[=+@]/);
    };
    const nomes = 'Horta da Vó/Horta/12/3x3/P/PPP/111/#G.#/a,b,c/=1+1/sep=;/A "toca/<html>/🌱/ ';
    const letra = fc.constantFrom(...'PpGaé1 ,;"\'/#.=@>{-|');
    const examples = nomes.split('/').map((nome): [string] => [nome]);
    const nome = fc.string({ unit: letra, maxLength: 12 });
    fc.assert(fc.property(nome, provar), { examples, numRuns: amostra(80, 400), seed: 1 });
  });

  it('qualquer rabisco volta igual, e só tem erros se o arquivo exportado os tem', () => {
    const casa = fc.constantFrom(...jogo.pecas.keys());
    const fileira = fc.string({ unit: casa, minLength: 4, maxLength: 4 });
    const rabisco = fc.array(fileira, { minLength: 3, maxLength: 5 });
    const provar = (linhas: string[]) => {
      const mapa = { jogo, nome: 'Rabisco', linhas };
      const { arquivo, texto } = exportar(mapa);
      expect(abrir(arquivo, texto, [jogo, ...JOGOS]).mapa.linhas).toEqual(linhas);
      const erros = conferir(mapa).filter(({ tipo }) => tipo === 'erro');
      expect(erros).toHaveLength(validar(mapa).erros.length);
    };
    fc.assert(fc.property(rabisco, provar), { numRuns: 60, seed: 1 });
  });
});

describe('a exportação de uma sala', () => {
  it('tem o título, o tamanho e um nome de arquivo sem acentos', () => {
    expect(exportar(mapaDe('wumboss', 'PPPP/P@çP/PPPP', 'O Poço, ../de novo'))).toEqual({
      arquivo: 'o-poco-de-novo.csv',
      texto: '"O Poço, ../de novo"\n4,3\nP,P,P,P\nP,@,ç,P\nP,P,P,P\n',
    });
  });
});

it('um mapa só ganha uma linha de título se o nome do arquivo não basta', () => {
  const texto = (nome: string) => exportar(mapaDe('ervas', '11111/1PCE1/11111', nome)).texto;
  expect(texto('Horta nova')).toBe('11111\n1PCE1\n11111\n');
  expect(texto('Horta da Vó')).toBe('// Horta da Vó\n11111\n1PCE1\n11111\n');
});

describe('a conferência', () => {
  it('aponta a casa de cada problema, e nenhuma para o que falta no mapa', () => {
    const semCasa = ['erro', undefined, undefined];
    expect(achados(mapaDe('wumboss', '_PPP/P@__/PPPP'))).toEqual([
      ['erro', 0, 0],
      ['erro', 3, 1],
    ]);
    expect(achados(mapaDe('wumboss', 'PPPPP/P@P>P/PPPPP'))).toEqual([['aviso', 3, 1]]);
    expect(achados(mapaDe('pacgo', '######/#G#.P#/######'))).toEqual([
      ['erro', 3, 1],
      ['aviso', 4, 1],
    ]);
    expect(achados(mapaDe('ervas', '11111/1P1C1/11111'))).toEqual([semCasa, ['erro', 3, 1]]);
    expect(achados(mapaDe('cobrinha', '.../.../...'))).toEqual([semCasa]);
    expect(achados(mapaDe('cobrinha', '#../.../...'))).toEqual([semCasa]);
  });
});

describe('a importação', () => {
  it('abre uma sala com erros, e conta o que precisou remendar', () => {
    const { mapa, remendos } = abrir('a.csv', 'Toca\nP;P;P;P\nP;@;§;P\nP;G;orc;P\nP;P;P\n');
    expect([mapa.nome, desenhoDe(mapa)]).toEqual(['Toca', 'PPPP/P@§P/Pg\uFFFDP/PPPP']);
    expect(achados(mapa)).toEqual([
      ['erro', 2, 1],
      ['erro', 2, 2],
    ]);
    expect(remendos.map(({ linha, coluna }) => `${linha}:${coluna}`)).toEqual([
      '4:3',
      '5:4',
      '4:2',
    ]);
  });

  it.each([
    ['x.txt', '#####\n#PGX#\n##?##', 'pacgo', '#####/#GFP#/##?##'],
    ['x.txt', '####\n#..#\n####', 'pacgo', '####/#..#/####'],
    ['x.txt', 'P,P,P\nP,_,_\nP,P,P', 'wumboss', 'PPP/P__/PPP'],
    ['x.txt', 'Sala 1. P\nPPPP\nP@gP\nPPPP', 'wumboss', 'PPPP/P@gP/PPPP'],
    ['x.txt', '....\n..>.\n....', 'cobrinha', '..../..>./....'],
    ['x.ber', '11111\n1pM1\n11111', 'ervas', '11111/1PF11/11111'],
    ['x.csv', '11111\n1PCE1\n11111', 'ervas', '11111/1PCE1/11111'],
  ])('descobre o jogo de %s com %j', (nome, texto, id, desenho) => {
    const { mapa } = abrir(nome, texto, [jogoDe('pacgo'), ...JOGOS]);
    expect([mapa.jogo.id, desenhoDe(mapa)]).toEqual([id, desenho]);
  });

  it.each([
    ['a.csv', '', 'linha 1, coluna 1: O arquivo está vazio'],
    ['a.csv', 'P,P,P\nP,"_,P\nP,P,P', 'linha 2, coluna 2: Há aspas sem par'],
    ['a.txt', '#####\n#GFX#\n#####', 'linha 2, coluna 4: Este X não combina'],
    ['a.txt', 'Querido diário,\nhoje choveu.', 'linha 1, coluna 1: Falta o desenho'],
    ['a.ber', 'Querido diário', 'linha 1, coluna 1: Não conheço o símbolo "Q"'],
    ['a.cobra', '.\n'.repeat(100), 'linha 100, coluna 1: O desenho mede 1 por 100'],
    ['a.csv', '%PDF-1.4', 'linha 1, coluna 1: Este arquivo é um PDF'],
  ])('recusa %s com o lugar e a causa (%#)', (nome, texto, mensagem) => {
    expect(() => abrir(nome, texto)).toThrow(`${nome}, ${mensagem}`);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import { lerSprite } from '../../controller/arquivos/lerSprite';
import padrao from '../../data/espaco/padrao.txt?raw';
import { importar } from '../../ferramentas/mapas/arquivos';
import { JOGOS } from '../ferramentas/mapas/apoio';
import { casos, DESENHOS, jeitoDeSalvar, salvar, validar } from './apoio';

const emCelulas = (linhas: readonly string[]) => linhas.map((linha) => [...linha]);
const lugares = (problemas) => problemas.map(({ linha, coluna }) => [linha, coluna]);
const problema = (linha: number, coluna: number, causa: string) => ({
  linha,
  coluna,
  mensagem: expect.stringContaining(causa),
});

describe.each(Object.entries(DESENHOS))('um desenho de %s', (jogo, linhas) => {
  it('é o mesmo de qualquer jeito que se salve, no terminal e no editor', () => {
    const provar = (jeito, comTamanho: boolean) => {
      const tamanho = jogo === 'wumboss' && comTamanho ? [['5', '4']] : [];
      const { bytes } = salvar([...tamanho, ...emCelulas(linhas)], jeito);
      expect(validar(jogo, bytes)).toMatchObject({ linhas, avisos: [], erros: [] });
      const { mapa, remendos } = importar('a.csv', bytes, JOGOS);
      expect([mapa.jogo.id, mapa.linhas, remendos]).toEqual([jogo, linhas, []]);
    };
    fc.assert(fc.property(jeitoDeSalvar, fc.boolean(), provar), casos(50));
  });

  it('é o mesmo com cada linha inteira em uma célula', () => {
    const provar = (jeito, talvez: boolean) => {
      const comVirgulas = talvez && jogo === 'wumboss';
      const celulas = linhas.map((linha) => [comVirgulas ? [...linha].join() : linha]);
      const { bytes } = salvar(celulas, { ...jeito, espaco: comVirgulas ? '' : jeito.espaco });
      expect(validar(jogo, bytes)).toMatchObject({ linhas, avisos: [], erros: [] });
    };
    fc.assert(fc.property(jeitoDeSalvar, fc.boolean(), provar), casos(50));
  });

  it('tem o erro apontado na linha e na célula em que foi digitado', () => {
    const celulas = emCelulas(linhas);
    celulas[2][3] = '§';
    const provar = (jeito) => {
      const { bytes, acima } = salvar(celulas, jeito);
      expect(lugares(validar(jogo, bytes).erros)).toEqual([[acima + 3, jeito.margem + 4]]);
    };
    fc.assert(fc.property(jeitoDeSalvar, provar), casos(30));
  });
});

describe('os arquivos que não são mapas, salvos de qualquer jeito', () => {
  it('os ajustes do espaço, com vírgulas decimais', () => {
    const { linhas } = validar('espaco', padrao);
    const emPortugues = padrao.replace(/(\d)\.(\d)/g, '$1,$2').replace('9e9', '9,00E+09');
    const provar = (jeito, umaCelula: boolean) => {
      const celulas = emPortugues
        .split('\n')
        .map((linha) => (umaCelula || linha.startsWith('#') ? [linha] : linha.split(' ')));
      // "Fase 1" tem a forma de um ajuste, e é recusado logo abaixo.
      const { bytes } = salvar(celulas, { ...jeito, titulo: jeito.titulo.replace('1', 'um') });
      expect(validar('espaco', bytes)).toEqual({ linhas, avisos: [], erros: [] });
    };
    fc.assert(fc.property(jeitoDeSalvar, fc.boolean(), provar), casos(80));
  });

  it('um sprite e a paleta', () => {
    const cores = [['# Cores'], ['K', '#15111e', 'contorno'], ['1', '#2a253a', 'chão escuro']];
    const paleta = new Map([
      ['K', '#15111e'],
      ['1', '#2a253a'],
    ]);
    const quadro = Array.from({ length: 16 }, (_, y) => 'K1'.padStart(y + 1, '.').padEnd(16, '.'));
    const limpo = [...quadro, '', ...quadro, '[caido]', ...quadro];
    const sprite = lerSprite(limpo.join('\n'), '', paleta);
    const provar = (jeito, umaCelula: boolean) => {
      expect(lerPaleta(salvar(cores, jeito).texto, '')).toEqual(paleta);
      const celulas = limpo.map((linha) => (umaCelula || linha[0] === '[' ? [linha] : [...linha]));
      expect(lerSprite(salvar(celulas, jeito).texto, '', paleta)).toEqual(sprite);
    };
    fc.assert(fc.property(jeitoDeSalvar, fc.boolean(), provar), casos(30));
    const errado = ['Meu sprite', ...quadro.map((linha) => [...linha].join(';'))].join('\n');
    expect(() => lerSprite(errado.replace('1', 'z'), 's', paleta)).toThrow('linha 2, coluna 3');
  });
});

describe('o que as planilhas e os editores aprontam', () => {
  const labirinto = ['#####', '#G.F#', '#####'];
  it.each([
    ['pacgo', '"##### ",\n"#G.F#",\n"#####",', labirinto],
    ['pacgo', '" ##### ",\n" #G.F# ",\n" ##### ",', labirinto],
    ['pacgo', '    #####\n    #G.F#\n    #####', labirinto],
    ['pacgo', '```text\n#####\n#G.F#\n#####\n```', labirinto],
    ['pacgo', '#;#;#;#\n;G;.;\n#;#;#;#', ['####', ' G. ', '####']],
    ['pacgo', '"####",\n"    ",\n"#G.#",', ['####', '    ', '#G.#']],
    ['pacgo', '-####\n-#G.#\n-####', [' ####', ' #G.#', ' ####']],
    ['ervas', '1;1;1;1;1;1\n1;P;;C;E;1\n1;1;1;1;1;1', ['111111', '1P0CE1', '111111']],
    ['ervas', '11111\n"1PCE1"\n11111', ['11111', '1PCE1', '11111']],
    ['wumboss', "P,P,P,P\nP,'@,>,P\nP,P,P,P", ['PPPP', 'P@>P', 'PPPP']],
  ])('%s entende %j em silêncio', (jogo, texto, linhas) => {
    expect(validar(jogo, texto)).toMatchObject({ linhas, avisos: [], erros: [] });
  });

  it.each([
    ['pacgo', '"#####",\n" #G.F#",\n"#####",', 2, 2, 'Este espaço alarga o labirinto'],
    ['pacgo', '  ####\n   G. \n  ####', 2, 1, 'Este túnel dá no espaço'],
    ['pacgo', '#;#;#\n;;\nG;.;#', 2, 1, 'Pulei uma linha vazia'],
    [
      'wumboss',
      `3,1\nP,P,P\n${'P,_,P\n'.repeat(7)}P,>,P\nP,P,P`,
      1,
      1,
      'comeu o zero. Escreva 3x10',
    ],
  ])('%s avisa da dúvida em %j', (jogo, texto, linha, coluna, causa) => {
    const avisos = [problema(linha, coluna, causa)];
    expect(validar(jogo, texto)).toMatchObject({ avisos, erros: [] });
  });

  it.each([
    ['ervas', '1,11111E+14\n1PC0000000000E1', 1, 1, 'trocou esta linha por um número'],
    ['cobrinha', '.;.;.;.\n.;;>;.\n.;.;.;.', 2, 2, 'esta está vazia'],
    ['pacgo', '#;#;#\nG;..;#\n#;#;#', 2, 2, 'esta tem ".."'],
    ['espaco', 'bullet,6000,0,3,2', 1, 17, 'use ponto nos decimais'],
    ['espaco', 'bullet;6.000;0,3;2', 1, 8, 'ambíguo'],
    ['espaco', 'planet;9e9;;0;0', 1, 16, 'leva 4 valores'],
    ['espaco', 'Fase 1\nmap 64 48', 1, 1, '# para comentar'],
    ['espaco', 'Querido diário', 1, 1, 'Não conheço a palavra-chave'],
  ])('%s recusa %j, e diz a causa', (jogo, texto, linha, coluna, causa) => {
    expect(validar(jogo, texto).erros).toEqual([problema(linha, coluna, causa)]);
  });
});

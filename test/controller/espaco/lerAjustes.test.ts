import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Revisao } from '../../../controller/arquivos/Revisao';
import { escreverAjustes, lerAjustes } from '../../../controller/espaco/lerAjustes';
import buracoNegro from '../../../data/espaco/buraco-negro.txt?raw';
import carrossel from '../../../data/espaco/carrossel.txt?raw';
import padrao from '../../../data/espaco/padrao.txt?raw';
import { AJUSTES_PADRAO } from '../../../model/espaco/Ajustes';
import { Espaco } from '../../../model/espaco/Espaco';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import { ELENCO } from '../../model/espaco/apoio';

const ler = (texto: string) => lerAjustes(texto, new Revisao('a.txt'));

function avisos(texto: string): string[] {
  const revisao = new Revisao('a.txt');
  lerAjustes(texto, revisao);
  return revisao.avisos.map(({ linha, mensagem }) => `${linha}: ${mensagem}`);
}

describe('um arquivo de ajustes', () => {
  it.each([
    ['como vem', padrao],
    ['com vírgulas decimais', padrao.replace(/(\d)\.(\d)/g, '$1,$2')],
    ['com BOM, CRLF e EOF', `\uFEFF${padrao}EOF\n\n# fim`.replaceAll('\n', '\r\n')],
    ['em maiúsculas, com tabulações', padrao.toUpperCase().replaceAll(' ', '\t')],
    ['de trás para a frente', padrao.split('\n').reverse().join(' # nota\n')],
    ['com o sinal de menos tipográfico', padrao.replaceAll('-', '−')],
    ['com zeros à direita', 'map 64.000 48.000\nplanet 9.000e9 4,800 0.000 0.000'],
    ['vazio', ''],
  ])('dá o padrão, %s', (_, texto) => expect(ler(texto)).toEqual(AJUSTES_PADRAO));

  it('só muda o que diz', () => {
    const tiro = { massa: 1, raio: 0.5, segundos: 3.5 };
    expect(ler('bullet 1 ,5 3,5')).toEqual({ ...AJUSTES_PADRAO, tiro });
    const nave = { nome: 'Zé', massa: 1, raio: 2, x: 13, y: 14, vx: 0.1, vy: -0.2 };
    expect(ler('ship2 Zé 1 2 13 14 0.1 -0.2').naves).toEqual([AJUSTES_PADRAO.naves[0], nave]);
  });

  it.each([
    [
      'bullet 6,000 0.3 2',
      1,
      8,
      'ambíguo: o separador pode ser decimal ou de milhar. Escreva 6 ou 6000',
    ],
    ['bullet 1.250 0.3 2', 1, 8, 'Escreva 1.2500 ou 1250'],
    ['planet 9.000.000 4.8 0 0', 1, 8, 'separador de milhar'],
    ['map 64, 48', 1, 5, 'só com espaços'],
    ['map 64,48', 1, 10, 'A vírgula é decimal'],
    ['# a\n\n  map 64', 3, 9, 'leva 2 valores (largura, altura), mas esta linha tem 1'],
    ['framerate 60 fps', 1, 14, 'leva 1 valor'],
    ['framerate 0', 1, 11, 'de 1 a 1000'],
    ['framerate 0x10', 1, 11, 'não é um número'],
    ['framerate NaN', 1, 11, 'não é um número'],
    ['map 64 -48', 1, 8, '"altura"'],
    ['planet -1 4.8 0 0', 1, 8, '"massa"'],
    ['planet 1e999 4.8 0 0', 1, 8, 'fora dos limites'],
    ['planet 9e9 48 0 0', 1, 12, 'de 0.001 a 24'],
    ['ship1 A 1 1 33 0 0 0', 1, 13, 'de -32 a 32'],
    ['ship1 A\u001b 1 1 9 9 0 0', 1, 7, 'visíveis'],
    ['bullet 1 1 0', 1, 12, '"segundos"'],
    ['\nmap 20 20', 2, 1, 'fora deste mundo'],
    ['planeta 9e9 4.8 0 0', 1, 1, 'Você quis dizer "planet"?'],
    ['map 64 48\nmap 80 60', 2, 1, 'já apareceu na linha 1'],
    ['EOF\nmap 64 48', 2, 1, 'depois de "EOF"'],
  ])('recusa %j, com o lugar e a causa', (texto, linha, coluna, causa) => {
    expect(() => ler(texto)).toThrow(`a.txt, linha ${linha}, coluna ${coluna}: `);
    expect(() => ler(texto)).toThrow(causa);
  });

  it.each([
    ['# nada', '1: O arquivo não tem nenhum ajuste'],
    ['\nship1 A 1 1 2 0 0 0', '2: A nave de "ship1" começa encostada no planeta'],
    ['ship1 A 1 1 16 8 0 0', '1: As naves começam encostadas'],
    ['ship2 A 1 1 16 8 2 0', '1: A velocidade passa do máximo'],
    ['bullet 1 2 2', 'explodir ao atirar'],
  ])('aceita %j, com um aviso', (texto, aviso) => expect(avisos(texto)[0]).toContain(aviso));

  it('dos que vêm com o jogo não tem avisos, e as naves aguentam dez segundos sozinhas', () => {
    for (const texto of [padrao, carrossel, buracoNegro]) {
      expect(avisos(texto)).toEqual([]);
      const jogo = new Espaco(ELENCO, { ajustes: ler(texto) });
      for (let i = 0; i < 600; i++) jogo.avancar();
      expect([jogo.rodada, jogo.fase]).toEqual([1, 'voo']);
    }
  });

  it('ou é recusado, ou dá um jogo de números finitos e pode ser escrito e lido de novo', () => {
    const valor = fc.constantFrom(
      ...'0 1 2 -3 4,5 8 20 1.2500 1e15 1e-300 1e4 1,000 x #'.split(' '),
    );
    const linha = fc
      .constantFrom(...Object.entries({ framerate: 1, map: 2, planet: 4, ship1: 7, bullet: 3 }))
      .chain(([chave, n]) =>
        fc.array(valor, { minLength: n, maxLength: n }).map((v) => [chave, ...v].join(' ')),
      );
    const arquivo = fc.oneof(
      fc.array(linha, { maxLength: 2 }).map((l) => l.join('\n')),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(arquivo, (texto) => {
        let ajustes;
        try {
          ajustes = ler(texto);
        } catch (erro) {
          return void expect(erro).toBeInstanceOf(ErroDeArquivo);
        }
        expect(ler(escreverAjustes(ajustes).join('\n'))).toEqual(ajustes);
        const jogo = new Espaco(ELENCO, { ajustes });
        jogo.executar({ jogador: 1, verbo: 'atirar', argumentos: [] });
        for (let i = 0; i < 20; i++) jogo.avancar();
        for (const { posicao } of jogo.corpos) expect(posicao.tamanho).toBeLessThan(10_000);
      }),
      { seed: 27, numRuns: 600 },
    );
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Revisao } from '../../../controller/arquivos/Revisao';
import { escreverMapa } from '../../../controller/ervas/escreverMapa';
import { legendaDasErvas } from '../../../controller/ervas/legendaDasErvas';
import { revisarMapa } from '../../../controller/ervas/revisarMapa';
import { ErvasEPeste } from '../../../model/ervas/ErvasEPeste';
import type { Mapa } from '../../../model/ervas/Mapa';
import { Peca } from '../../../model/ervas/Peca';
import { Catalogo } from '../../../model/nucleo/Catalogo';
import { ErroDeArquivo, type Problema } from '../../../model/nucleo/erros/ErroDeArquivo';
import type { Ficha } from '../../../model/nucleo/Ficha';
import { jogar, PECAS } from '../../model/ervas/apoio';

const MAPA = ['111111', '1PC0E1', '10F0F1', '111111'];
const TEXTO = MAPA.join('\n');

function ler(texto: string, pecas = PECAS): { mapa?: Mapa; avisos: string[]; erros: string[] } {
  const revisao = new Revisao('mapa.ber');
  const contar = ({ linha, coluna, mensagem }: Problema): string =>
    `${linha}:${coluna} ${mensagem}`;
  try {
    const mapa = revisarMapa(texto, pecas, revisao);
    revisao.concluir();
    return { mapa, avisos: revisao.avisos.map(contar), erros: [] };
  } catch (erro) {
    if (!(erro instanceof ErroDeArquivo)) throw erro;
    return { avisos: revisao.avisos.map(contar), erros: erro.problemas.map(contar) };
  }
}

function como(...padroes: RegExp[]): unknown[] {
  return padroes.map((padrao): unknown => expect.stringMatching(padrao));
}

describe('o leitor de mapas .ber', () => {
  it.each([
    ['sem quebra de linha no fim', TEXTO],
    ['com CRLF', `${MAPA.join('\r\n')}\r\n`],
    ['só com CR', MAPA.join('\r')],
    ['com BOM', `\uFEFF${TEXTO}`],
    ['com linhas em branco em volta', `\n \n${TEXTO}\n\n\t\n`],
    ['com espaços em volta das linhas', MAPA.map((l, i) => `${' '.repeat(i)}${l} \t`).join('\n')],
    ['como escreverMapa o grava', escreverMapa(MAPA)],
  ])('lê em silêncio um arquivo %s', (_, texto) => {
    expect(ler(texto)).toEqual({ mapa: MAPA, avisos: [], erros: [] });
  });

  it.each<[string, string, RegExp[]]>([
    ['minúsculas', TEXTO.replace(/[CF]/g, (l) => l.toLowerCase()), [/^2:3 .*"c"/, /^3:3 .*"f"/]],
    ['uma linha em branco no meio', TEXTO.replace('\n', '\n\n\n'), [/^2:1 .*em branco/]],
    ...[...'MGINTm'].map((letra): [string, string, RegExp[]] => [
      `${letra} como única letra de inimigo`,
      TEXTO.replaceAll('F', letra),
      [/^3:3 Li cada "." como "F"/],
    ]),
  ])('lê com aviso %s', (_, texto, avisos) => {
    expect(ler(texto)).toEqual({ mapa: MAPA, avisos: como(...avisos), erros: [] });
  });

  it('avisa de várias saídas, e se contenta em alcançar uma', () => {
    const { avisos, erros } = ler('1111111\n1E1PCE1\n1111111');
    expect([avisos, erros]).toEqual([como(/^2:6 O mapa tem 2 saídas/), []]);
  });

  it('acha caminho através de nuvens e da saída fechada', () => {
    expect(ler('111111\n1PFEC1\n111111').erros).toEqual([]);
  });

  it.each<[string, string, RegExp[]]>([
    ['vazio', ' \n\n', [/^1:1 O arquivo está vazio/]],
    ['com linha curta', TEXTO.replace('10F0F1', '10F01'), [/^3:6 .*retângulo/]],
    ['com a primeira linha comprida', `1${TEXTO}`, [/^1:7 .*retângulo/]],
    ['aberto em cima', TEXTO.replace('111', '110'), [/^1:3 A borda está aberta/]],
    ['aberto dos lados', TEXTO.replace('10F0F1', '00F0FC'), [/^3:1 A borda/, /^3:6 A borda/]],
    ['aberto na quina', TEXTO.replace(/1$/, '0'), [/^4:6 A borda/]],
    ['sem começo', TEXTO.replace('P', '0'), [/^1:1 Falta o começo/]],
    ['com dois começos', TEXTO.replace('F', 'P'), [/^3:3 .*linha 2, coluna 2/]],
    ['sem erva', TEXTO.replace('C', '0'), [/^1:1 Falta uma erva/]],
    ['sem saída', TEXTO.replace('E', '0'), [/^1:1 Falta a saída/]],
    ['com erva isolada', '1111111\n1PCE1C1\n1111111', [/^2:6 .*esta erva/]],
    ['com a saída só na diagonal', '11111\n1PC11\n111E1\n11111', [/^3:4 .*a saída/]],
    ['com símbolo estranho', TEXTO.replace('0', '*'), [/^2:4 .*"\*".*F \(nuvem de peste\)/]],
    ['com emoji', TEXTO.replace('0', '🌿'), [/^2:4 .*"🌿"/]],
    ['com espaço no meio', TEXTO.replace('0', ' '), [/^2:4 .*um espaço/]],
    ['com caractere invisível', TEXTO.replace('0', '\u200b'), [/^2:4 .*U\+200B/]],
    ['com F e outro inimigo', TEXTO.replace('F', 'g'), [/^3:3 .*mistura F e G/]],
    ['com dois outros inimigos', TEXTO.replace('F0F', 'M0T'), [/^3:3 .*M e T/, /^3:5 .*M e T/]],
    ['largo demais', '1'.repeat(501), [/^1:501 .*500 casas/]],
    ['alto demais', '1\n'.repeat(501), [/^501:1 .*500 casas/]],
  ])('recusa um mapa %s', (_, texto, erros) => {
    expect(ler(texto).erros).toEqual(como(...erros));
  });

  it('conta linha e coluna no arquivo como foi digitado', () => {
    const texto = `\uFEFF\r\n\r\n${MAPA.map((linha) => `  ${linha}`).join('\r\n')}`;
    expect(ler(texto.replace('F', 'x')).erros).toEqual(como(/^5:5 /));
  });

  it('devolve também o mapa com erros, para um editor mostrar', () => {
    expect(revisarMapa('111\n1p*\n111', PECAS, new Revisao(''))).toEqual(['111', '1P*', '111']);
  });

  it('põe na legenda uma peça nova, mesmo que ela use uma letra de inimigo', () => {
    class Menta extends Peca {
      static readonly ficha: Ficha = { id: 'menta', nome: 'Menta', simbolo: 'M', emoji: '🍃' };
      readonly papel = 'erva';
    }
    const pecas = new Catalogo([...PECAS.classes, Menta]);
    expect([...legendaDasErvas(pecas).keys()].join('')).toBe('01CPMFE');
    expect(ler(TEXTO.replace('C', 'M'), pecas)).toMatchObject({ avisos: [], erros: [] });
  });

  it('diante de qualquer estrago, aponta um erro ou entrega um mapa jogável', () => {
    const letra = fc.constantFrom(...'01CEPFMfg \n\r\t\0é🌿', '');
    const estragos = fc.array(fc.tuple(fc.nat(TEXTO.length), letra), { maxLength: 4 });
    const propriedade = fc.property(estragos, (trocas) => {
      const letras = [...TEXTO];
      for (const [onde, nova] of trocas) letras[onde] = nova;
      const { mapa, erros } = ler(letras.join(''));
      if (!mapa) {
        expect(erros[0]).toMatch(/^[1-9]\d*:[1-9]\d* \S/);
        return;
      }
      expect(ler(escreverMapa(mapa)).mapa).toEqual(mapa);
      jogar(new ErvasEPeste(mapa, PECAS), 'l||||');
    });
    fc.assert(propriedade, { seed: 26, numRuns: 400 });
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lerSala } from '../../../controller/arquivos/lerSala';
import { validarSala } from '../../../controller/arquivos/validarSala';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { Terreno } from '../../../model/wumboss/Terreno';
import { amostra } from '../../apoio/amostra';
import { abrir, catalogoFixo } from '../../apoio/partidas';

const catalogo = catalogoFixo();
const LIMPA = '5,4\nP,P,P,P,P\nP,@,_,g,P\nP,k,V,>,P\nP,P,P,P,P\n';
const LINHAS = ['PPPPP', 'P@_gP', 'PkV>P', 'PPPPP'];

const validar = (conteudo: string | Uint8Array) => validarSala(conteudo, 'sala.csv', catalogo);
const csv = (desenho: string) =>
  desenho
    .split(' ')
    .map((linha) => [...linha].join())
    .join('\n');
const quadrada = (lado: number) =>
  csv(
    ['P'.repeat(lado), ...Array(lado - 2).fill(`P${'_'.repeat(lado - 2)}P`), 'P'.repeat(lado)].join(
      ' ',
    ),
  );
const problema = (linha: number, coluna: number, causa: string) => ({
  linha,
  coluna,
  mensagem: expect.stringContaining(causa),
});

describe('a mesma sala, salva de outro jeito', () => {
  it.each(
    Object.entries({
      limpa: LIMPA,
      'ponto e vírgula': LIMPA.replaceAll(',', ';'),
      tabulação: LIMPA.replaceAll(',', '\t'),
      BOM: `\uFEFF${LIMPA}`,
      CRLF: LIMPA.replaceAll('\n', '\r\n'),
      'só CR': LIMPA.replaceAll('\n', '\r'),
      aspas: LIMPA.replace(/[^,\n]/g, '"$&"'),
      'aspas e espaços': LIMPA.replace(/[^,\n]/g, ' "$&" '),
      'espaço depois das aspas': LIMPA.replace(/[^,\n]/g, '"$&" ').replace(/\n$/, ''),
      'espaços invisíveis': LIMPA.replaceAll(',', '\u00a0,\u200b'),
      'enchimento à direita': LIMPA.replaceAll('\n', ',,,\n'),
      'começando na coluna C': LIMPA.replace(/^(?=.)/gm, ',,'),
      'linhas vazias': `\n${LIMPA.replaceAll('\n', '\n\n,,,,\n')}`,
      'título e anotações': `Minha sala, a primeira\nFeita em 3/4/2025\n\n${LIMPA}`,
      'sep=;': `sep=;\n${LIMPA.replaceAll(',', ';')}`,
      'sep=|': `sep=|\n${LIMPA.replaceAll(',', '|')}`,
      'sem a linha do tamanho': LIMPA.slice(4),
      'tamanho em uma célula só': `5,4;;;;\n${LIMPA.slice(4).replaceAll(',', ';')}`,
      'tamanho com x': LIMPA.replace('5,4', '5 x 4'),
      'cada linha em uma célula só': LIMPA.replace(/.+/g, '"$&"'),
      'sem vírgulas': LINHAS.join('\n'),
      'sem vírgulas, com título e tamanho': `PPT da sala\n5,4\n${LINHAS.join('\r\n')}`,
      'sem vírgulas, na coluna C': LINHAS.map((linha) => `;;"${linha}";;`).join('\n'),
      'sem vírgulas, recuada e com o chão em branco': `  ${LINHAS.join('\n  ').replace('_', ' ')}`,
      'com espaços, como o validar mostra': LIMPA.slice(4).replaceAll(',', ' '),
      'com barras': LIMPA.slice(4).replaceAll(',', ' | '),
      'só algumas linhas sem vírgulas': 'PPPPP\nP,@,_,g,P\nPkV>P\nP,P,P,P,P',
      'chão em branco': LIMPA.replace('_', ''),
      'copiada de um Markdown': `\`\`\`csv\n${LIMPA}\`\`\`\n`,
    }),
  )('%s', (_, texto) => {
    expect(validar(texto)).toMatchObject({ planta: { linhas: LINHAS }, avisos: [], erros: [] });
  });

  const titulada = `Salão – “órfão”\n${LIMPA}`;
  const utf16 = (texto: string) => Buffer.from(texto, 'utf16le');
  it.each(
    Object.entries({
      'UTF-8': Buffer.from(titulada),
      'UTF-8 com BOM': Buffer.from(`\uFEFF${titulada}`),
      'UTF-16 LE': utf16(`\uFEFF${titulada}`),
      'UTF-16 BE': utf16(`\uFEFF${titulada}`).swap16(),
      'UTF-16 LE sem BOM': utf16(titulada),
      'UTF-16 BE sem BOM': utf16(titulada).swap16(),
      'Windows-1252': Buffer.from(`Salão \x96 \x93órfão\x94\n${LIMPA}`, 'latin1'),
    }),
  )('em %s', (_, bytes) => {
    expect(validar(bytes).planta).toEqual({ nome: 'Salão – “órfão”', linhas: LINHAS });
  });
});

describe('uma sala válida', () => {
  it('pode ter de 3 a 99 de lado, sem inimigo nem saída', () => {
    expect(lerSala(quadrada(3), 'a.csv', catalogo)).toEqual({
      planta: { nome: 'A', linhas: ['PPP', 'P_P', 'PPP'] },
      avisos: [],
    });
    expect(validar(quadrada(99)).planta?.linhas).toHaveLength(99);
  });

  it('leva o nome do título ou, sem ele, o do arquivo', () => {
    const nome = (texto: string) => lerSala(texto, 'C:\\x\\toca-do-orc.csv', catalogo).planta.nome;
    expect(nome(LIMPA)).toBe('Toca do orc');
    expect(nome(`3 Porquinhos, 1 lobo,,,\noutra linha\n${LIMPA}`)).toBe('3 Porquinhos, 1 lobo');
    expect(nome(`Oi\u001b[2J\n${LIMPA}`)).toBe('Oi [2J');
  });

  it('avisa da letra trocada, menos onde as duas formas são símbolos', () => {
    const { planta, avisos } = validar(csv('PPPPPP P_GvpP PPPPPP'));
    expect(planta?.linhas[1]).toBe('P_gVpP');
    expect(avisos).toEqual([
      problema(2, 3, '"G" como "g" (Goblin)'),
      problema(2, 4, '"v" como "V"'),
    ]);
  });

  it('entende as entidades de quem estuda, inclusive uma parede nova', () => {
    class Grifo extends Inimigo {
      static readonly ficha = { id: 'grifo', nome: 'Grifo', simbolo: 'G', emoji: '🦅' };
      readonly vidaMaxima = 1;
      readonly ataque = 1;
      readonly defesa = 0;
    }
    class Muro extends Terreno {
      static readonly ficha = { id: 'muro', nome: 'Muro', simbolo: '#', emoji: '🧱' };
      override readonly solido = true;
    }
    const lida = lerSala(csv('##### #_Gg# #####'), 'a.csv', catalogoFixo(Grifo, Muro));
    expect(lida).toMatchObject({ planta: { linhas: ['#####', '#_Gg#', '#####'] }, avisos: [] });
    expect(lerSala('#####\n#_Gg#\n#####', 'a.csv', catalogoFixo(Grifo, Muro))).toEqual(lida);
  });
});

describe('uma sala com erro', () => {
  it.each<[string, string | Uint8Array, number, number, string]>([
    ['símbolo desconhecido', LIMPA.replace('k', 'z'), 4, 2, 'símbolo "z"'],
    ['dois símbolos na casa', LIMPA.replace('k', '"g,k"'), 4, 2, 'símbolo "g,k"'],
    ['borda aberta', csv('PPP P__ PPP'), 2, 3, 'borda está aberta'],
    ['borda em branco à direita', 'P,P,P\nP,_,\nP,P,P', 2, 3, 'borda está aberta'],
    ['borda em branco à esquerda', 'P,P,P\n,_,P\nP,P,P', 2, 1, 'borda está aberta'],
    ['saída na borda', csv('P>P P_P PPP'), 1, 2, 'aqui há Saída'],
    ['borda de p', csv('ppp p_p ppp'), 1, 1, '"p" minúsculo, que é o Elixir'],
    ['linha curta', csv('PPPP P_P PPPP'), 2, 4, 'tem 3 casas, e a sala tem 4'],
    ['primeira linha comprida', csv('PPPP P_P PPP'), 1, 4, 'tem 4 casas, e a sala tem 3'],
    ['dois heróis', csv('PPPP P@@P PPPP'), 2, 3, 'já há um "@" na linha 2, coluna 2'],
    ['sem chão', csv('PPPP Pg?P PPPP'), 1, 1, 'Não há chão livre'],
    ['altura errada', LIMPA.replace('5,4', '5,9'), 1, 2, 'tem 5 colunas e 4 linhas'],
    ['tamanho invertido', LIMPA.replace('5,4', '4,5'), 1, 1, 'As colunas vêm primeiro'],
    ['tamanho pela metade', LIMPA.replace('5,4', '5'), 1, 1, 'dois números inteiros'],
    ['tamanho repetido', `5,4\n${LIMPA}`, 2, 1, 'já foi dado na linha 1'],
    ['pequena demais', csv('PP PP'), 1, 1, 'de 3 a 99'],
    ['grande demais', quadrada(100), 100, 1, 'de 3 a 99'],
    ['símbolo desconhecido, sem vírgulas', 'PPPP\nP@zP\nPPPP', 2, 3, 'símbolo "z"'],
    ['linha curta, sem vírgulas', 'PPPP\nP@P\nPPPP', 2, 4, 'tem 3 casas, e a sala tem 4'],
    ['saída na borda, sem vírgulas', 'PP>P\nP@_P\nPPPP', 1, 3, 'aqui há Saída'],
    ['sobra na parede, sem vírgulas', 'PPPPP\nP@_P\nPPPP', 1, 5, 'tem 5 casas'],
    ['borda de p, sem vírgulas', 'ppp\np_p\nppp', 1, 1, '"p" minúsculo'],
    ['texto embaixo', `${LIMPA}\nfim da sala`, 7, 1, 'só cabe acima'],
    ['aspas sem par', LIMPA.replace('V', '"V'), 4, 3, 'aspas sem par'],
    ['vazia', ' \n,,\n', 1, 1, 'está vazio'],
    ['só o título', 'Minha sala', 1, 1, 'Falta o desenho'],
    ['.xlsx', Buffer.from('PK\x03\x04abc'), 1, 1, 'escolha o tipo CSV'],
    ['imagem', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), 1, 1, 'é uma imagem'],
    ['binário', Buffer.from('abcdefg\0hijk'), 1, 1, 'não é texto'],
    ['enorme', new Uint8Array(1_000_001), 1, 1, 'passa de 1 MB'],
  ])('%s', (_, conteudo, linha, coluna, causa) => {
    expect(validar(conteudo)).toEqual({ avisos: [], erros: [problema(linha, coluna, causa)] });
  });

  it('conta linhas e colunas como foram digitadas, e aponta tudo de uma vez', () => {
    const texto = 'sep=;\r\n"Duas\r\nlinhas"\r\n\r\n;P;P;P;P\r\n;P;z;G;P\r\n\r\n;P;P;_;P\r\n';
    expect(validar(texto)).toEqual({
      avisos: [problema(6, 4, '"G"')],
      erros: [problema(6, 3, '"z"'), problema(8, 4, 'aberta')],
    });
    expect(() => lerSala(texto, 'a.csv', catalogo)).toThrow(ErroDeArquivo);
    expect(() => lerSala(texto, 'a.csv', catalogo)).toThrow('a.csv, linha 6, coluna 3: ');
  });

  it('para a lista em 20, e diz quantos faltam', () => {
    const { erros } = validar(quadrada(12).replaceAll('_', 'z'));
    expect(erros).toHaveLength(21);
    expect(erros.at(-1)).toEqual(problema(4, 2, 'mais 80 problemas'));
  });
});

it('um arquivo estragado ao acaso dá uma sala jogável, ou erros com lugar', () => {
  const byte = fc.oneof(fc.constantFrom(...Buffer.from('Pp_@gG?!>,;\t"\r\n 5\0')), fc.nat(255));
  const estrago = fc.tuple(fc.nat(70), fc.nat(3), fc.array(byte, { maxLength: 3 }));
  const vistos = { validas: 0, recusadas: 0 };
  const propriedade = fc.property(fc.array(estrago, { maxLength: 4 }), (estragos) => {
    const bytes = [...Buffer.from(`Título\n${LIMPA}`)];
    for (const [onde, quantos, novos] of estragos) bytes.splice(onde, quantos, ...novos);
    const { planta, erros } = validar(Uint8Array.from(bytes));
    vistos[planta ? 'validas' : 'recusadas']++;

    expect(erros.length === 0).toBe(planta !== undefined);
    for (const { linha, coluna } of erros) expect(Math.min(linha, coluna)).toBeGreaterThan(0);
    if (!planta) return;
    expect(validar(csv(planta.linhas.join(' '))).planta?.linhas).toEqual(planta.linhas);
    expect(abrir({ sala: planta }).jogo.situacao).toBe('jogando');
  });
  fc.assert(propriedade, { seed: 15, numRuns: amostra(3000, 6000) });
  expect(Math.min(vistos.validas, vistos.recusadas)).toBeGreaterThan(300);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escreverAventura } from '../../../controller/arquivos/aventura/escreverAventura';
import { pareceAventura } from '../../../controller/arquivos/aventura/pareceAventura';
import { criarPartida } from '../../../src/biblioteca';
import { casos, CODIFICACOES, validar } from '../apoio';
import { textoEstragado } from '../estragos';
import { arquivo, BOLO, catalogo, conferir, corredor, ler } from './apoio';

const bolo = ler(BOLO).aventura;
const DESENHO = /^[P1][P\d_@a-zR]{5,}$/gm;
const SALA = corredor('A', 'P@_>P');

it('lê a aventura do manual, sem nada a corrigir', () => {
  expect(conferir(BOLO)).toEqual({ erros: [], avisos: [] });
  expect(bolo).toMatchObject({
    titulo: 'O Sumiço do Bolo de Fubá',
    historia: [
      'O bolo da vó esfriava na janela. Agora só há farelos, e eles descem a escada do porão.',
      'Você pega a faquinha de cortar bolo e vai atrás.',
    ],
    objetivo: 'Acerte as contas com o ladrão.',
    meta: { tipo: 'derrotar', alvo: 'orc' },
    final: ['Sobrou uma fatia. A vó diz que era a melhor.'],
  });
  expect(bolo.salas[1]).toEqual({
    nome: 'Despensa',
    texto: '',
    linhas: ['PPPPPPP', 'Pk_R_eP', 'P_____P', 'PPP1PPP'],
    legenda: {
      1: { tipo: 'porta', para: 'Porão', trancada: false },
      R: { tipo: 'entidade', id: 'ratazana', liga: [] },
    },
  });
});

describe('dá a mesma aventura', () => {
  const noDesenho = (trocar: (linha: string) => string) => BOLO.replace(DESENHO, trocar);
  const rotulos = /^(Aventura|História|Objetivo|Meta|Final|Sala|Texto):/gm;

  it.each(Object.entries(CODIFICACOES))('em %s, com as quebras do Windows', (_, codificar) => {
    expect(validar('wumboss', codificar(BOLO.replaceAll('\n', '\r\n'))).aventura).toEqual(bolo);
  });

  it.each([
    ['com os rótulos em maiúsculas', BOLO.replace(rotulos, (um) => um.toUpperCase())],
    [
      'sem acento no rótulo e nos destinos',
      BOLO.replace('História', 'historia').replaceAll('para Porão', 'para porao'),
    ],
    ['com os acentos soltos', BOLO.normalize('NFD')],
    ['com espaços em volta de tudo', BOLO.replace(/^(.+)$/gm, '  $1 \t').replaceAll(': ', ' :  ')],
    ['com espaços que não quebram', BOLO.replaceAll(' ', '\u00a0')],
    [
      'com aspas curvas e artigos',
      BOLO.replace('para Despensa', 'para a “Despensa”.').replace(
        'R: ratazana',
        '“R” = uma Ratazana',
      ),
    ],
    ['com o nome da sala entre aspas', BOLO.replace('Sala: Porão', 'Sala: "Porão"')],
    ['com as salas numeradas', BOLO.replace('Sala: Despensa', 'Sala 2: Despensa')],
    [
      'com "trancada" no fim',
      BOLO.replace('porta trancada para Toca do Ladrão', 'porta para Toca do Ladrão, trancada'),
    ],
    ['sem linhas em branco entre as salas', BOLO.replaceAll('\n\nSala', '\nSala')],
    ['com linhas em branco no desenho', noDesenho((linha) => `${linha}\n`)],
    [
      'com anotações e cercas',
      `\`\`\`text\n// por Ana\n${noDesenho((linha) => `// oi\n${linha}`)}\`\`\``,
    ],
    ['com a legenda anunciada', BOLO.replace(/^1:/gm, 'Legenda:\n1:')],
    ['com vírgulas no desenho', noDesenho((linha) => [...linha].join())],
    ['com espaços no desenho', noDesenho((linha) => [...linha].join(' '))],
    ['com espaço no lugar do chão', noDesenho((linha) => linha.replaceAll('_', ' '))],
    [
      'colada de uma planilha',
      noDesenho((linha) => `\t${[...linha].join('\t').replaceAll('_', '')}\t\t`),
    ],
    ['com aspas e ponto e vírgula', noDesenho((linha) => `"${[...linha].join('";"')}";;`)],
  ])('%s', (_, texto) => {
    expect(texto).not.toBe(BOLO);
    expect(ler(texto)).toEqual({ aventura: bolo, avisos: [] });
  });

  it.each([
    [
      'sem os dois-pontos',
      BOLO.replace(rotulos, '$1').replace(/^(.):/gm, '$1'),
      'Faltam os dois-pontos',
    ],
    ['com um rótulo mal escrito', BOLO.replace('Objetivo', 'Obejtivo'), 'como "Objetivo:"'],
    ['com um símbolo em maiúscula', BOLO.replace('_gP', '_GP'), 'Li "G" como "g"'],
    ['com uma linha que não é de nada', `Autora: Ana\n${BOLO}`, 'Pulei "Autora: Ana"'],
  ])('%s, e avisa', (_, texto, aviso) => {
    expect(ler(texto).aventura).toEqual(bolo);
    expect(ler(texto).avisos[0]?.mensagem).toContain(aviso);
  });
});

it('aceita um arquivo de sala colado inteiro, com título e tamanho', () => {
  const { aventura, avisos } = ler(
    arquivo('Sala: A / O Cofre / 4,3 / P,P,P,P / P,@,>,P / P,P,P,P'),
  );
  expect([aventura.titulo, aventura.salas[0]?.linhas, avisos]).toEqual([
    'Teste',
    ['PPPP', 'P@>P', 'PPPP'],
    [],
  ]);
});

it.each([
  'Fala: quem vem lá?',
  'Final feliz, ninguém esperava.',
  'Sala escura, noite fria.',
  'Mata: é onde ele mora.',
  'Pop!',
  'PARE',
  'PAPO',
  '...',
  '1922',
  '7x1',
  'E então ele disse: fuja.',
  'Herói nenhum voltou de lá.',
])('no meio de uma história, "%s" é só uma frase', (frase) => {
  const { aventura, avisos } = ler(`História: Era uma vez.\n\n${frase}\n${SALA}`);
  expect([aventura.historia, avisos]).toEqual([['Era uma vez.', frase], []]);
});

it('a legenda de cima vale em todas as salas, e a de cada sala ganha dela', () => {
  const { salas } = ler(
    arquivo(
      'História: Oi. / #: parede / .: chão / x: goblin / Sala: A / ##### / #@.x1 / ##### / 1: porta para B / ',
    ) + arquivo('Sala: B / ##### / 1.x.# / ##### / 1: porta para A / x: Orc'),
  ).aventura;
  expect(salas.map(({ legenda }) => legenda.x)).toMatchObject([{ id: 'goblin' }, { id: 'orc' }]);
  expect(salas[1]?.legenda['#']).toMatchObject({ id: 'parede' });
});

it.each([':', '=', '/', 'ç', 'g', '!'])('"%s" pode ser um símbolo da legenda', (simbolo) => {
  const [sala] = ler(corredor('A', `P${simbolo}g@>P`, `${simbolo}: gosma`)).aventura.salas;
  expect(sala?.legenda).toEqual({ [simbolo]: { tipo: 'entidade', id: 'gosma', liga: [] } });
});

it.each([
  ['liga 3', [{ simbolo: '3' }]],
  ['que abre o 3.', [{ simbolo: '3' }]],
  ['liga 3 em Saci e a Mula', [{ simbolo: '3', sala: 'Saci e a Mula' }]],
  ['liga 3, 4 na saci e a mula', [{ simbolo: '3' }, { simbolo: '4', sala: 'Saci e a Mula' }]],
  ['liga 4 em Saci e a Mula e 3', [{ simbolo: '4', sala: 'Saci e a Mula' }, { simbolo: '3' }]],
  [
    'liga 4 e 3 em Saci e a Mula',
    ['4', '3'].map((simbolo) => ({ simbolo, sala: 'Saci e a Mula' })),
  ],
])('entende "%s"', (ligacao, liga) => {
  const { aventura } = ler(
    '3: cancela\n' +
      corredor('A', 'P2@31', `2: Manivela de Teste ${ligacao}`, '1: porta para Saci e a Mula') +
      corredor('Saci e a Mula', '1_34P', '1: porta para A', '4: cancela'),
  );
  expect(aventura.salas[0]?.legenda[2]).toEqual({
    tipo: 'entidade',
    id: 'manivela-de-teste',
    liga,
  });
  expect(ler(escreverAventura(aventura)).aventura).toEqual(aventura);
});

it('o que o escritor escreve volta igual, seja qual for o texto', () => {
  const armadilha = fc.constantFrom(
    'Sala: B',
    'A: oi',
    'PPPP',
    '// oi',
    'Final Feliz',
    '3,3',
    '```',
    'Meta sair',
    'Objetvo: um texto comprido o bastante',
  );
  const frase = fc
    .array(fc.oneof(armadilha, fc.stringMatching(/^[!-~çã]{1,12}$/)), {
      minLength: 1,
      maxLength: 5,
    })
    .map((palavras) => palavras.join(' '));
  const textos = fc.record({ historia: fc.array(frase), final: fc.array(frase), objetivo: frase });
  fc.assert(
    fc.property(textos, frase, (escritos, texto) => {
      const salas = bolo.salas.map((sala) => ({ ...sala, texto }));
      const aventura = { ...bolo, ...escritos, heroi: 'cacadora', salas };
      expect(ler(escreverAventura(aventura))).toEqual({ aventura, avisos: [] });
    }),
    casos(100),
  );
});

it('um arquivo estragado dá um erro previsto, ou uma aventura que se joga e se salva', () => {
  let abriram = 0;
  fc.assert(
    fc.property(textoEstragado(BOLO), (texto) => {
      if (conferir(texto).erros.length > 0) return;
      abriram++;
      const { aventura } = ler(texto);
      expect(ler(escreverAventura(aventura)).aventura).toEqual(aventura);
      const { enviar, salvar } = criarPartida({ aventura: texto, catalogo });
      for (const passo of ['norte', 'leste', 'leste', 'norte']) enviar(passo);
      expect(JSON.parse(salvar()).opcoes.aventura.salas).toEqual(aventura.salas);
    }),
    casos(200),
  );
  expect(abriram).toBeGreaterThan(20);
});

it('tira dos textos os códigos que um terminal obedeceria', () => {
  const { aventura } = ler(`Aventura: a\u001b[2Jb\nHistória: c\u0007\u009bd\n${SALA}`);
  expect([aventura.titulo, aventura.historia]).toEqual(['a [2Jb', ['c d']]);
});

it.each([
  [true, 'a.txt', BOLO],
  [true, 'a.csv', BOLO],
  [true, 'a.txt', `Aventura: Só uma\n${SALA}`],
  [true, 'a.txt', 'Aventura: Vazia\nHistória: Um dia.'],
  [false, 'a.txt', SALA],
  [false, 'a.txt', 'Sala do Trono\nFinal da caverna\nPPP\nP@P\nPPP'],
  [false, 'a.csv', `Objetivo: sair vivo\n${SALA}`],
])('é uma aventura? %s: %s %#', (resposta, nome, texto) => {
  expect(pareceAventura(texto, nome)).toBe(resposta);
});

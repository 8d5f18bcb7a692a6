import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { casos, CODIFICACOES, DESENHOS } from '../../arquivos/apoio';

const ler = (bytes: Uint8Array) => decodificarTexto(bytes, 'a.txt', '');
const ansi = (texto: string) => Buffer.from(texto, 'latin1');
const JEITOS = [
  ...Object.values(CODIFICACOES),
  (texto: string) => Buffer.from(texto, 'utf16le').swap16(),
];

// São estes, os curtos e quase sem letras, que um detector estatístico erra.
it('um arquivo pequeno volta igual de qualquer codificação', () => {
  const palavra = fc.constantFrom('é', 'Vó', 'AÇÃO', 'Endereços', 'pão', '1º', 'Caça', 'map 64 48');
  const desenho = fc.constantFrom([], ...Object.values(DESENHOS));
  const provar = (titulo: string[], linhas: readonly string[]) => {
    const texto = `${[titulo.join(' '), ...linhas].join('\r\n')}\n`;
    for (const codificar of JEITOS) expect(ler(codificar(texto))).toBe(texto);
  };
  const titulo = fc.array(palavra, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(titulo, desenho, provar), casos(200));
});

it.each(['BMX', 'MZ', 'OTTO', 'ID3', 'PAR1', '\x1b[1mAtenção'])(
  'um texto pode começar com %j',
  (comeco) => {
    const texto = `${comeco}\nP,P,P`;
    for (const codificar of JEITOS) expect(ler(codificar(texto))).toBe(texto);
  },
);

it.each([
  ['a pontuação do Windows', ansi('\x93Olá\x94 \x96 \x80\x85'), '“Olá” – €…'],
  ['o BOM na frente de um texto em ANSI', ansi('\xef\xbb\xbfSalão'), 'Salão'],
  ['emojis em UTF-16', CODIFICACOES['UTF-16 LE']('😀───\r\n'), '😀───\r\n'],
  ['um acento só, lá no fim', ansi('é'.padStart(300_000)), 'é'.padStart(300_000)],
  ['um arquivo vazio', ansi(''), ''],
])('entende %s', (_, bytes, texto) => {
  expect(ler(bytes)).toBe(texto);
});

it.each([
  ['um zero perdido', 'P,P,P\nP,\0,P\nP,P,P'],
  ['um fim cheio de zeros', '{"jogo":\0\0\0\0\0\0'],
  ['UTF-32', '\xff\xfe\0\0P\0\0\0,\0\0\0'],
])('recusa %s', (_, conteudo) => {
  expect(() => ler(ansi(conteudo))).toThrow('não é texto');
});

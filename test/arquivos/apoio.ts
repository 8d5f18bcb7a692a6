import fc from 'fast-check';
import { examinarArquivo } from '../../ferramentas/terminal/examinarArquivo';
import { JOGOS } from '../../ferramentas/terminal/jogos';
import { amostra } from '../apoio/amostra';

export const casos = (quantos: number) => ({ seed: 8, numRuns: amostra(quantos, 3 * quantos) });

export const cartuchoDe = (jogo: string) => JOGOS.find(({ id }) => id === jogo);

/** O que `wumboss validar --jogo JOGO` diz de um conteúdo. */
export function validar(jogo: string, conteudo: string | Uint8Array) {
  const bytes = typeof conteudo === 'string' ? Buffer.from(conteudo) : conteudo;
  return examinarArquivo(bytes, 'arquivo', cartuchoDe(jogo));
}

export const DESENHOS = {
  wumboss: ['PPPPP', 'P@_gP', 'PkV>P', 'PPPPP'],
  pacgo: ['#######', '#G. .P#', '#.#F#.#', '#######'],
  ervas: ['111111', '1PC0E1', '10F001', '111111'],
  cobrinha: ['.#...', '..>..', '....#'],
};

const utf16 = (texto: string) => Buffer.from(texto, 'utf16le');

export const CODIFICACOES = {
  'UTF-8': (texto: string) => Buffer.from(texto),
  'UTF-8 com BOM': (texto: string) => Buffer.from(`\uFEFF${texto}`),
  'UTF-16 LE': (texto: string) => utf16(`\uFEFF${texto}`),
  'UTF-16 BE': (texto: string) => utf16(`\uFEFF${texto}`).swap16(),
  'UTF-16 sem BOM': utf16,
  'Windows-1252': (texto: string) => Buffer.from(texto, 'latin1'),
};

/** Qualquer combinação dos jeitos de salvar uma planilha. */
export const jeitoDeSalvar = fc.noBias(
  fc.record({
    separador: fc.constantFrom(',', ';', '\t'),
    declarado: fc.boolean(),
    titulo: fc.constantFrom('', 'Salão do João', 'Fase 1: ida, volta; fim', 'MEU DESENHO'),
    aspas: fc.boolean(),
    espaco: fc.constantFrom('', ' '),
    margem: fc.nat(2),
    enchimento: fc.nat(3),
    linhasVazias: fc.nat(2),
    quebra: fc.constantFrom('\n', '\r\n', '\r'),
    ultimaQuebra: fc.boolean(),
    codificacao: fc.constantFrom(...Object.keys(CODIFICACOES)),
  }),
);

/** O arquivo que uma planilha com estas células daria, e quantas linhas vêm antes da primeira. */
export function salvar(celulas: readonly (readonly string[])[], jeito) {
  const { separador, aspas, espaco, margem, enchimento, quebra } = jeito;
  const escrever = (celula: string) => {
    if (celula.includes(separador)) return `"${celula}"`;
    return espaco + (aspas ? `"${celula}"` : celula) + espaco;
  };
  const linha = (fileira: readonly string[]) =>
    separador.repeat(margem) + fileira.map(escrever).join(separador) + separador.repeat(enchimento);
  const vazias = Array(jeito.linhasVazias).fill(separador.repeat(enchimento));
  const acima = [
    ...(jeito.declarado ? [`sep=${separador}`] : []),
    ...(jeito.titulo ? [linha([jeito.titulo])] : []),
    ...vazias,
  ];
  const linhas = [...acima, ...celulas.map(linha), ...vazias];
  const texto = linhas.join(quebra) + (jeito.ultimaQuebra ? quebra : '');
  return { bytes: CODIFICACOES[jeito.codificacao](texto) as Buffer, texto, acima: acima.length };
}

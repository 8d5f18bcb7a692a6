import type { Lugar, Revisao } from '../arquivos/Revisao';

/** Uma fileira do labirinto, e o lugar do arquivo em que ela começa. */
export interface Fileira extends Lugar {
  /** Um caractere por casa, como foi digitado. */
  readonly letras: readonly string[];
}

/** Quantas casas pode ter cada lado. */
export const MAIOR_LADO = 200;

/** Uma fileira colada de um programa: `"###",`, talvez com recuo e comentário. */
const ENTRE_ASPAS = /^(\s*["'`“‘])([^"'`”’]*)["'`”’][\s,;+)\]}]*(\/\/.*)?$/;
/** O que cerca essas fileiras no programa: `mapa := []string{`, `];`, um comentário ou nada. */
const CODIGO_EM_VOLTA = /^(\/\/.*|[^#]*[{[(]|[\s}\]),;]*)$/;

/** Acha o desenho dentro do texto, e completa com chão as fileiras curtas. */
export function recortarLabirinto(texto: string, revisao: Revisao): Fileira[] {
  // Quem copia de uma página traz espaços "duros", que a olho nu são iguais aos outros.
  const linhas = texto
    .replace(/^\uFEFF/, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r{0,2}\n|\r/);
  const fileiras = linhas.some((linha) => ENTRE_ASPAS.test(linha))
    ? tirarDoCodigo(linhas)
    : tirarDoTexto(linhas);

  const [primeira] = fileiras;
  if (!primeira) {
    const exemplo = 'Desenhe as paredes com #, as pastilhas com . e o jogador com G.';
    return revisao.desistir({ linha: 1, coluna: 1 }, `O arquivo está vazio. ${exemplo}`);
  }
  conferirTamanho(fileiras, revisao);

  const largura = Math.max(...fileiras.map(({ letras }) => letras.length));
  return fileiras.map((fileira) => {
    if (fileira.letras.length === 0) {
      revisao.aviso(fileira, 'Esta linha está vazia, e foi lida como um corredor de lado a lado.');
    }
    const letras = Array.from({ length: largura }, (_, x) => fileira.letras[x] ?? ' ');
    return { ...fileira, letras };
  });
}

function tirarDoCodigo(linhas: readonly string[]): Fileira[] {
  return linhas.flatMap((texto, i) => {
    const [, abertura, miolo = texto.trimEnd()] = ENTRE_ASPAS.exec(texto) ?? [];
    if (!abertura && CODIGO_EM_VOLTA.test(texto.trim())) return [];
    return [{ linha: i + 1, coluna: (abertura?.length ?? 0) + 1, letras: [...miolo] }];
  });
}

function tirarDoTexto(linhas: readonly string[]): Fileira[] {
  const visiveis = linhas.map((linha) => linha.trimEnd());
  const largura = visiveis.reduce((maior, linha) => Math.max(maior, linha.length), 0);
  // Espaços que passam da parede da direita são sobras do editor, e não um corredor por fora.
  const murado = visiveis.some((linha) => linha[largura - 1] === '#');
  const fileiras = (murado ? visiveis : linhas).map((texto, i) => ({
    linha: i + 1,
    coluna: 1,
    letras: [...texto],
  }));
  const desenhadas = visiveis.map(Boolean);
  return fileiras.slice(desenhadas.indexOf(true), desenhadas.lastIndexOf(true) + 1);
}

function conferirTamanho(fileiras: readonly Fileira[], revisao: Revisao): void {
  const regra = `Cada lado do labirinto pode ter até ${MAIOR_LADO} casas.`;
  const sobra = fileiras[MAIOR_LADO];
  if (sobra) revisao.desistir(sobra, `O desenho tem ${fileiras.length} linhas. ${regra}`);
  const larga = fileiras.find(({ letras }) => letras.length > MAIOR_LADO);
  if (!larga) return;
  const lugar = { linha: larga.linha, coluna: larga.coluna + MAIOR_LADO };
  revisao.desistir(lugar, `Esta linha tem ${larga.letras.length} casas. ${regra}`);
}

/** Os lugares do arquivo em que aparece uma letra, em ordem de leitura. */
export function lugaresDe(letra: string, fileiras: readonly Fileira[]): Lugar[] {
  return fileiras.flatMap(({ linha, coluna, letras }) =>
    letras.flatMap((outra, x) => (outra === letra ? [{ linha, coluna: coluna + x }] : [])),
  );
}

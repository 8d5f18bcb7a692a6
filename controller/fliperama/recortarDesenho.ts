import { lerPlanilha, MARCA_DE_TITULO, preenchidos } from '../arquivos/lerPlanilha';
import type { Lugar, Revisao } from '../arquivos/Revisao';
import { citar } from '../palavras';

/** Uma fileira de um desenho, e o lugar do arquivo em que ela começa. */
export interface Fileira extends Lugar {
  /** Um caractere por casa, como foi digitado. */
  readonly letras: readonly string[];
}

/** O que é preciso saber de um jogo para achar o desenho dentro de um arquivo. */
export interface Alfabeto {
  /** Os símbolos mais comuns, em maiúsculas. É por eles que se distingue um título de uma fileira. */
  readonly simbolos: string;
  /** O que vale uma célula vazia de planilha. Sem isto, ela é um erro. */
  readonly chao?: string;
}

/** A linha em que uma planilha diz qual é o separador. */
const SEPARADOR = /^[\s"]*sep=/i;
/** Duas células seguidas, com um símbolo em cada uma: `#;#` ou `"1", "P"`. */
const CELULAS = /^[\s",;]*[^\s",;][ "]*[,;\t][\s",;]*[^\s",;][ "]*([,;\t]|$)/;
/** Uma fileira inteira entre aspas, vinda de uma planilha ou de um programa: `"###", // topo`. */
const ENTRE_ASPAS = /^([\s,;]*["'`“‘])([^"'`”’]*)["'`”’][\s,;+)\]}"]*(\/\/.*)?$/;
/** O que cerca essas fileiras no programa: `mapa := []string{`, `];`, um comentário ou nada. */
const CODIGO_EM_VOLTA = /^(\/\/.*|[^#]*[{[(]|[\s}\]),;"]*)$/;

/**
 * Acha as fileiras de um desenho de letras: digitado em um editor de texto, colado de um programa
 * ou salvo por uma planilha. Ficam de fora o título, que vai para a revisão, e as linhas em branco
 * em volta. Os espaços, e as linhas em branco no meio de um texto, ficam: cada jogo sabe o que eles valem.
 */
export function recortarDesenho(texto: string, alfabeto: Alfabeto, revisao: Revisao): Fileira[] {
  // Quem copia de uma página traz espaços "duros", que a olho nu são iguais aos outros.
  const digitadas = texto
    .replace(/^\uFEFF/, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r{0,2}\n|\r/);
  const inicio = digitadas.findIndex((linha) => temAlgo(linha) && !ehTitulo(linha, alfabeto));
  revisao.titulo = lerTitulo(digitadas.slice(0, Math.max(inicio, 0)));
  // As linhas que saem ficam em branco, para que as outras não mudem de número.
  const linhas = digitadas.map((linha, i) =>
    (i < inicio && temAlgo(linha)) || /^```\w*$/.test(linha) ? '' : linha,
  );

  const escritas = linhas.filter(temAlgo);
  const declaracao = digitadas.slice(0, Math.max(inicio, 0)).find((linha) => SEPARADOR.test(linha));
  const separador = declaracao?.split('=')[1]?.charAt(0) || ',';
  const emCelulas = escritas.filter((linha) => CELULAS.test(linha.replaceAll(separador, ',')));
  if (emCelulas.length > Math.max(1, escritas.length / 2)) {
    if (declaracao) linhas[digitadas.indexOf(declaracao)] = declaracao.trimStart();
    return tirarDasCelulas(linhas.join('\n'), alfabeto, revisao);
  }
  const fileiras = tirarDasLinhas(linhas, escritas);
  const desenhadas = fileiras.map(({ linha }) => linhas[linha - 1]?.trim() !== '');
  return fileiras.slice(desenhadas.indexOf(true), desenhadas.lastIndexOf(true) + 1);
}

/** A fileira sem os espaços das pontas, para os jogos em que um espaço não é uma casa. */
export function semEspacos({ linha, coluna, letras }: Fileira): Fileira {
  const visivel = (letra: string): boolean => letra.trim() !== '';
  const inicio = Math.max(letras.findIndex(visivel), 0);
  return {
    linha,
    coluna: coluna + inicio,
    letras: letras.slice(inicio, letras.findLastIndex(visivel) + 1),
  };
}

/** O texto sem a pontuação que uma planilha põe, para ver de que jogo ele tem cara. */
export function semPontuacao(texto: string): string {
  return texto.replace(/[ \t",;\uFEFF]/g, '');
}

function temAlgo(linha: string): boolean {
  return /[^\s",;]/.test(linha);
}

/** Em um título há uma palavra, e boa parte das letras não é símbolo de nada. */
function ehTitulo(linha: string, { simbolos }: Alfabeto): boolean {
  if (SEPARADOR.test(linha) || /^\s*(\/\/|```)|^"\/\//.test(linha)) return true;
  const [texto = ''] = linha.split('//', 1);
  const letras = [...semPontuacao(texto).toUpperCase()];
  const alheias = letras.filter((letra) => !simbolos.includes(letra));
  return (
    /\p{L}{3}/u.test(texto) && new Set(alheias).size > 1 && 4 * alheias.length >= letras.length
  );
}

/** O primeiro texto acima do desenho, sem as aspas e as células vazias de uma planilha. */
function lerTitulo(linhas: readonly string[]): string | undefined {
  const titulos = linhas
    .filter((linha) => temAlgo(linha) && !SEPARADOR.test(linha) && !linha.startsWith('```'))
    .map((linha) => {
      const letras = [...linha];
      const escrita = (letra: string): boolean => !/[\s,;]/.test(letra);
      return letras.slice(letras.findIndex(escrita), letras.findLastIndex(escrita) + 1).join('');
    })
    .filter((texto) => MARCA_DE_TITULO.test(texto) || !/[{[(]$/.test(texto))
    .map((texto) => /^"(.*?)"([,;\t]+"")*$/.exec(texto)?.[1]?.replaceAll('""', '"') ?? texto);
  return titulos[0]?.replace(MARCA_DE_TITULO, '').trim() || undefined;
}

/** Uma casa em cada célula. Como em uma sala, a coluna de um erro é o número da célula. */
function tirarDasCelulas(texto: string, { chao }: Alfabeto, revisao: Revisao): Fileira[] {
  const fileiras = lerPlanilha(texto, revisao).map((campos) => {
    const escritos = preenchidos(campos);
    return { campos, primeira: escritos[0]?.coluna ?? 1, ultima: escritos.at(-1)?.coluna };
  });
  const coluna = fileiras.reduce((menor, { primeira }) => Math.min(menor, primeira), Infinity);
  const desenho = fileiras.map(({ campos, ultima }) => {
    const letras = campos.slice(coluna - 1, ultima).map((campo) => {
      const simbolo = campo.texto || chao;
      if (simbolo && [...simbolo].length === 1) return simbolo;
      const causa = simbolo ? `tem ${citar(simbolo)}` : 'está vazia';
      revisao.erro(campo, `Cada célula leva um símbolo, e esta ${causa}.`);
      return '?';
    });
    return { linha: campos[0]?.linha ?? 1, coluna, letras };
  });
  // Onde uma célula vazia é chão, uma linha delas poderia ser um corredor.
  for (const [y, { linha }] of desenho.entries()) {
    const esperada = (desenho[y - 1]?.linha ?? linha) + 1;
    if (!chao || linha <= esperada) continue;
    revisao.aviso(
      { linha: esperada, coluna: 1 },
      'Pulei uma linha vazia. Apague-a, ou preencha-a.',
    );
  }
  revisao.concluir();
  return desenho;
}

/** Uma fileira em cada linha, talvez entre aspas e com células vazias dos lados. */
function tirarDasLinhas(linhas: readonly string[], escritas: readonly string[]): Fileira[] {
  const comAspas = escritas.some((linha) => ENTRE_ASPAS.test(linha));
  const comMargem = escritas.every((linha) => /^ *[,;\t]/.test(linha));
  return linhas.flatMap((texto, i) => {
    const [, abertura, miolo] = ENTRE_ASPAS.exec(texto) ?? [];
    if (abertura && miolo) return { linha: i + 1, coluna: abertura.length + 1, letras: [...miolo] };
    const soCelulasVazias = !temAlgo(texto) && texto.trim() !== '';
    if (abertura || soCelulasVazias || (comAspas && CODIGO_EM_VOLTA.test(texto.trim()))) return [];
    const margem = (comMargem && /^[\s,;]*[,;\t]/.exec(texto)?.[0].length) || 0;
    const letras = [...texto.slice(margem)];
    const sobra = letras.findLastIndex((letra) => !/[\s,;]/.test(letra)) + 1;
    const comEnchimento = comAspas || letras.slice(sobra).some((letra) => letra !== ' ');
    return {
      linha: i + 1,
      coluna: margem + 1,
      letras: comEnchimento ? letras.slice(0, sobra) : letras,
    };
  });
}

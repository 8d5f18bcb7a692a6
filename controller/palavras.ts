import { distance } from 'fastest-levenshtein';
import { simplificar } from '../model/nucleo/simplificar';

/** Separa um texto em palavras, ignorando maiúsculas, acentos e espaços sobrando. */
export function separarPalavras(texto: string): string[] {
  return simplificar(texto).split(/\s+/).filter(Boolean);
}

/** A opção que se obtém trocando menos letras, desde que seja mesmo parecida. */
export function maisParecida(palavra: string, opcoes: Iterable<string>): string | undefined {
  let melhor: string | undefined;
  let menosTrocas = Infinity;
  for (const opcao of opcoes) {
    const trocas = palavra.length > 1 && opcao.startsWith(palavra) ? 1 : distance(palavra, opcao);
    if (trocas < menosTrocas && trocas <= Math.ceil(opcao.length * 0.4)) {
      melhor = opcao;
      menosTrocas = trocas;
    }
  }
  return melhor;
}

/** Põe entre aspas o que alguém digitou, encurtando se for comprido. */
export function citar(texto: string): string {
  const legivel = texto.replace(/\p{Control}/gu, '?');
  return legivel.length > 40 ? `"${legivel.slice(0, 40)}…"` : `"${legivel}"`;
}

const ACENTOS = /\p{Mark}/gu;

/** O mesmo texto, em minúsculas e sem acentos: é assim que as palavras vão em um `Comando`. */
export function simplificar(texto: string): string {
  // Os acentos soltos saem antes: o `normalize` gastaria um tempo enorme pondo milhares em ordem.
  return texto.replace(ACENTOS, '').normalize('NFD').replace(ACENTOS, '').toLowerCase();
}

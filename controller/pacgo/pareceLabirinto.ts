/** Diz se um texto, mesmo com erros, tem cara de labirinto: há mais desenho que palavras e números. */
export function pareceLabirinto(texto: string): boolean {
  const linhas = texto.split(/[\r\n]/).filter((linha) => /[#.\d]/.test(linha));
  // Em outros formatos, "#" abre um comentário e "." separa as casas decimais. "_" e "@" são das salas.
  const desenhos = linhas.filter((linha) => !/[\d_@]|[a-z]{3}/.test(linha));
  return 2 * desenhos.length >= linhas.length && desenhos.some((linha) => /[GFPX]/.test(linha));
}

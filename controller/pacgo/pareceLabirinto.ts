/** Diz se um texto, mesmo com erros, tem cara de labirinto: quase tudo nele é desenho. */
export function pareceLabirinto(texto: string): boolean {
  const linhas = texto.split(/[\r\n]/).filter((linha) => linha.trim());
  // Em outros formatos, "#" abre um comentário e "." separa as casas decimais.
  const desenhos = linhas.filter((linha) => /[#.]/.test(linha) && !/\d|[a-z]{3}/.test(linha));
  return 2 * desenhos.length >= linhas.length && desenhos.some((linha) => /[GFPX]/.test(linha));
}

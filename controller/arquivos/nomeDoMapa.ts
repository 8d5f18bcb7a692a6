import type { Revisao } from './Revisao';

const MAIOR_NOME = 60;

/** O nome do que acaba de ser lido: o título ou, sem ele, o que diz o nome do arquivo. */
export function nomeDoMapa({ titulo, arquivo }: Revisao): string {
  return arrumarNome(titulo ?? nomeDoArquivo(arquivo));
}

/** De `salas/toca-do-orc.csv`, ou do segundo download, `toca-do-orc (1).csv`, tira `Toca do orc`. */
export function nomeDoArquivo(arquivo: string): string {
  const base = arquivo.split(/[\\/]/).at(-1) ?? '';
  const nome = base
    .replace(/( \(\d+\))?\.\w+$/, '')
    .replace(/[-_]/g, ' ')
    .trim();
  return nome.charAt(0).toUpperCase() + nome.slice(1);
}

/** O nome vai para a tela: tem de caber em uma linha, sem códigos que o terminal obedeceria. */
export function arrumarNome(texto: string): string {
  const letras = [...texto.replace(/[\p{Control}\s]+/gu, ' ').trim()];
  if (letras.length > MAIOR_NOME) return `${letras.slice(0, MAIOR_NOME - 1).join('')}…`;
  return letras.join('') || 'Sala sem nome';
}

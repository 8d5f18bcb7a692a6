import type { Importacao, Item, Pedaco } from './lerModulo';

/** Um pedaço do texto, e o que entra no lugar dele. */
export interface Troca extends Pedaco {
  readonly texto: string;
}

/**
 * As trocas que dão outro endereço a uma importação, sem tocar em mais nada.
 * @param endereco - O da própria linha.
 * @param mudancas - Por endereço, os itens que saem dela para uma linha nova.
 */
export function reescrever(
  texto: string,
  importacao: Importacao,
  endereco: string,
  mudancas: ReadonlyMap<string, readonly Item[]>,
): Troca[] {
  const aspa = texto.charAt(importacao.endereco.fim);
  const final = texto.charAt(importacao.fim - 1) === ';' ? ';' : '';
  const quebra = texto.includes('\r\n') ? '\r\n' : '\n';
  const linhas = [...mudancas].map(([outro, itens]) => {
    const lista = itens.map(({ inicio, fim }) => texto.slice(inicio, fim)).join(', ');
    return `${quebra}${importacao.abertura} { ${lista} } from ${aspa}${outro}${aspa}${final}`;
  });
  // O comentário do fim da linha continua ao lado dela.
  const [comentario = ''] = /^[ \t]*\/\/.*/.exec(texto.slice(importacao.fim)) ?? [];
  const depois = importacao.fim + comentario.length;
  return [
    ...tirarItens(texto, importacao.itens, [...mudancas.values()].flat()),
    { ...importacao.endereco, texto: endereco },
    { inicio: depois, fim: depois, texto: linhas.join('') },
  ];
}

/** O texto depois das trocas. */
export function trocar(texto: string, trocas: readonly Troca[]): string {
  let [novo, lido] = ['', 0];
  for (const troca of [...trocas].sort((a, b) => a.inicio - b.inicio)) {
    novo += texto.slice(lido, Math.max(lido, troca.inicio)) + troca.texto;
    lido = Math.max(lido, troca.fim);
  }
  return novo + texto.slice(lido);
}

/** Cada item sai com a sua vírgula e com o espaço que o precede. Os comentários ficam. */
function tirarItens(texto: string, itens: readonly Item[], saem: readonly Item[]): Troca[] {
  const virgulas = saem.map(({ virgula }) => virgula);
  // Uma lista que não terminava em vírgula continua sem ela.
  if (itens.at(-1)?.virgula === undefined) {
    virgulas.push(itens.filter((item) => !saem.includes(item)).at(-1)?.virgula);
  }
  const nomes = saem.map(({ inicio, fim, virgula = fim - 1 }): Troca => {
    const antes = texto.slice(0, inicio);
    // Só some a quebra de uma linha que ficou vazia: a outra pode ser o fim de um comentário.
    const fechaLinha = /^[ \t]*\r?\n/.test(texto.slice(virgula + 1));
    const semEspaco = antes.trimEnd().length;
    const daLinha = antes.lastIndexOf('\n') + 1;
    if (fechaLinha || semEspaco > daLinha) return { inicio: semEspaco, fim, texto: '' };
    return { inicio, fim: fim + (texto.startsWith(', ', fim) ? 2 : 0), texto: '' };
  });
  const sinais = virgulas
    .filter((virgula) => virgula !== undefined)
    .map((inicio) => ({ inicio, fim: inicio + 1, texto: '' }));
  return [...nomes, ...sinais];
}

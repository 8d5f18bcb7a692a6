/** Uma linha sem o que não muda o programa: espaços, tipo de aspas e a pontuação do fim. */
export function essencia(linha: string): string {
  return linha
    .replace(/\s+/g, '')
    .replaceAll('"', "'")
    .replace(/(?<=.)[;,]$/, '');
}

/** A essência de uma linha, sem os textos e os números, que são do gosto de cada pessoa. */
export function forma(linha: string): string {
  return essencia(linha)
    .replace(/'[^']*'|`[^`]*`/g, "''")
    .replace(/\b\d+(\.\d+)?\b/g, '0');
}

/** Diz se uma linha faz alguma coisa: não é vazia nem comentário. */
export function ehInstrucao(linha: string): boolean {
  return !/^\s*(\/\/|\/\*|\*|$)/.test(linha);
}

/** Quantas linhas de código de cada {@link forma} há em um texto. */
export function contarFormas(texto = ''): Map<string, number> {
  const contagem = new Map<string, number>();
  for (const linha of texto.split('\n').filter(ehInstrucao).map(forma)) {
    contagem.set(linha, (contagem.get(linha) ?? 0) + 1);
  }
  return contagem;
}

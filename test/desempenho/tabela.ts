/** Uma linha da tabela de desempenho. */
export interface Linha {
  /** O que foi medido. */
  readonly medida: string;
  /** O resultado, com a unidade e os números de que ele saiu: "1,20× (600 ms contra 500 ms)". */
  readonly valor: string;
  /** A meta, por extenso: "≤ 1,5×". */
  readonly meta: string;
  readonly cumpriu: boolean;
}

/** Mede alguma coisa. Lança um erro se percebe que não mediu o que devia. */
export type Medida = () => Linha[] | Promise<Linha[]>;

/** Escreve um número à brasileira: 55.000 e 1,25. */
export function numero(valor: number, casas = 0): string {
  return valor.toLocaleString('pt-BR', {
    minimumFractionDigits: casas,
    maximumFractionDigits: casas,
  });
}

/** O menor valor que alcança esta fração das amostras: com 0,95, só 5% delas passam dele. */
export function percentil(amostras: readonly number[], fracao: number): number {
  const ordenadas = [...amostras].sort((a, b) => a - b);
  return ordenadas[Math.max(0, Math.ceil(fracao * ordenadas.length) - 1)] ?? NaN;
}

/** A amostra do meio. */
export function mediana(amostras: readonly number[]): number {
  return percentil(amostras, 0.5);
}

/** A tabela em Markdown, com as colunas alinhadas para ser lida também no terminal. */
export function escreverTabela(linhas: readonly Linha[]): string {
  const titulos = ['Medida', 'Resultado', 'Meta', 'Situação'];
  const corpo = linhas.map(({ medida, valor, meta, cumpriu }) => [
    medida,
    valor,
    meta,
    cumpriu ? 'cumprida' : 'NÃO CUMPRIDA',
  ]);
  const larguras = titulos.map((titulo, i) =>
    Math.max(titulo.length, ...corpo.map((celulas) => celulas[i]?.length ?? 0)),
  );
  return [titulos, larguras.map((largura) => '-'.repeat(largura)), ...corpo]
    .map((celulas) => `| ${celulas.map((c, i) => c.padEnd(larguras[i] ?? 0)).join(' | ')} |`)
    .join('\n');
}

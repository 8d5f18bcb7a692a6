/** Um lugar que guarda textos por chave. Os nomes são os do `localStorage`, que serve como está. */
export interface Armazenamento {
  /** Quantas chaves há. */
  readonly length: number;
  /** A chave que ocupa esta posição. */
  key(indice: number): string | null;
  /** O texto de uma chave, ou `null`. */
  getItem(chave: string): string | null;
  /** Guarda um texto inteiro, ou lança um erro e não muda nada. */
  setItem(chave: string, texto: string): void;
  /** Apaga uma chave. */
  removeItem(chave: string): void;
}

/** Como chegar ao armazenamento. É uma função porque, bloqueado, até ler `localStorage` dá erro. */
export type AbrirArmazenamento = () => Armazenamento;

/** As chaves que começam com o prefixo. */
export function chavesCom(prefixo: string, armazenamento: Armazenamento): string[] {
  const chaves = Array.from({ length: armazenamento.length }, (_, i) => armazenamento.key(i) ?? '');
  return chaves.filter((chave) => chave.startsWith(prefixo));
}

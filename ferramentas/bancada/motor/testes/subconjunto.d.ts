// Tudo o que uma verificação pode usar do Vitest. É pouco, para que caiba em um capítulo.

interface Comparacoes {
  toBe(esperado: unknown): void;
  toEqual(esperado: unknown): void;
  toContain(item: unknown): void;
  toHaveLength(tamanho: number): void;
  toBeDefined(): void;
  toBeUndefined(): void;
  toBeInstanceOf(classe: abstract new (...argumentos: never[]) => unknown): void;
  toBeGreaterThan(limite: number): void;
  toBeLessThan(limite: number): void;
  toThrow(trechoDaMensagem?: string): void;
}

export function describe(assunto: string, corpo: () => void): void;
export function it(frase: string, corpo: () => void | Promise<void>): void;
/** A `dica` é o que quem aprende lê quando a comparação falha: diga onde olhar. */
export function expect(valor: unknown, dica?: string): Comparacoes & { not: Comparacoes };

import { expect } from 'vitest';

/** Espera por um arquivo que talvez ainda não exista. Se ele falta, a verificação mostra a dica. */
export async function exigir<T>(importacao: Promise<T>, dica: string): Promise<T> {
  const arquivo = await importacao.catch(() => undefined);
  expect(arquivo, dica).toBeDefined();
  return arquivo as T;
}

/** O erro que a ação lança, ou `undefined` se ela vai até o fim. */
export function erroDe(acao: () => unknown): Error | undefined {
  try {
    acao();
    return undefined;
  } catch (erro) {
    return erro as Error;
  }
}

/** O começo de todas as chaves da oficina no armazenamento do navegador. */
export const PREFIXO = 'wumboss:oficina:progresso:';

/** A chave que {@link sondar} usa. */
export const SONDA = 'sonda';

/** O que aconteceu com uma gravação. Com `mudou`, outra aba gravou antes. */
export type Gravacao = 'gravou' | 'mudou' | 'cheio' | 'bloqueado';

/** Onde o progresso fica entre uma visita e outra. As chaves vêm sem o {@link PREFIXO}. */
export interface Gaveta {
  /** Tudo o que há nela, ou `undefined` se o navegador não deixa ler. */
  ler(): Promise<Record<string, string> | undefined>;
  /** Grava, ou apaga, mas só se a chave ainda tem o valor esperado. */
  trocar(chave: string, esperado: string | undefined, novo: string | undefined): Promise<Gravacao>;
}

/**
 * Uma gaveta no `localStorage`.
 * @param obter - É uma função porque, com o armazenamento bloqueado, só de olhar para ele dá erro.
 */
export function gavetaLocal(obter: () => Storage): Gaveta {
  return {
    async ler() {
      try {
        const deposito = obter();
        const chaves = Array.from({ length: deposito.length }, (_, i) => deposito.key(i) ?? '');
        return Object.fromEntries(
          chaves
            .filter((chave) => chave.startsWith(PREFIXO))
            .map((chave) => [chave.slice(PREFIXO.length), deposito.getItem(chave) ?? '']),
        );
      } catch {
        return undefined;
      }
    },

    async trocar(chave, esperado, novo) {
      try {
        const deposito = obter();
        if ((deposito.getItem(PREFIXO + chave) ?? undefined) !== esperado) return 'mudou';
        if (novo === undefined) deposito.removeItem(PREFIXO + chave);
        else deposito.setItem(PREFIXO + chave, novo);
        return 'gravou';
      } catch (erro) {
        return /quota/i.test((erro as Error).name) ? 'cheio' : 'bloqueado';
      }
    },
  };
}

/** Grava e apaga um valor de teste, para descobrir um problema antes de haver o que perder. */
export async function sondar(gaveta: Gaveta): Promise<Gravacao> {
  const valor = 'x'.repeat(4096);
  const resultado = await gaveta.trocar(SONDA, undefined, valor);
  await gaveta.trocar(SONDA, valor, undefined);
  return resultado;
}

import { chavesCom, type Armazenamento } from '../../../controller/armazenamento/Armazenamento';
import type { Gaveta, Mural } from './Gaveta';

/** A parte da gaveta que guarda bilhetes. */
export type Bilhetes = Pick<Gaveta, 'lerBilhetes' | 'deixarBilhete'>;

/**
 * Os bilhetes que há em um armazenamento.
 * @param abrir - É uma função porque, com o armazenamento bloqueado, só de olhar para ele dá erro.
 */
export function bilhetesEm(abrir: (mural: Mural) => Armazenamento): Bilhetes {
  return {
    async lerBilhetes(mural, comeco) {
      try {
        const chaves = chavesCom(comeco, abrir(mural));
        return Object.fromEntries(
          chaves.map((chave) => [chave, abrir(mural).getItem(chave) ?? '']),
        );
      } catch {
        return {};
      }
    },

    async deixarBilhete(mural, chave, texto) {
      try {
        if (texto === undefined) abrir(mural).removeItem(chave);
        else abrir(mural).setItem(chave, texto);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Apaga um bilhete já lido, a não ser que a página dele continue aberta e tenha escrito mais. */
export async function apagarSeIgual(onde: Bilhetes, chave: string, lido: string): Promise<void> {
  const deAgora = await onde.lerBilhetes('localStorage', chave);
  if (deAgora[chave] === lido) await onde.deixarBilhete('localStorage', chave, undefined);
}

import { ehObjeto, type Anotacao } from './Anotacao';

type Colecao = unknown[] | Set<unknown> | Map<unknown, unknown>;

/** O conteúdo de uma lista, de um `Set` ou de um `Map`. */
export class AnotacaoDeItens implements Anotacao {
  private readonly itens: readonly unknown[];

  /** @param objeto - A coleção. */
  constructor(readonly objeto: Colecao) {
    this.itens = [...itensDe(objeto)];
  }

  vizinhos(): object[] {
    return this.itens.filter(ehObjeto);
  }

  confere(): boolean {
    const agora = itensDe(this.objeto);
    if (agora.length !== this.itens.length) return false;
    for (let i = 0; i < agora.length; i++) if (!Object.is(agora[i], this.itens[i])) return false;
    return true;
  }

  devolver(): void {
    const { objeto, itens } = this;
    if (Array.isArray(objeto)) {
      objeto.length = itens.length;
      itens.forEach((item, i) => (objeto[i] = item));
      return;
    }
    objeto.clear();
    if (objeto instanceof Set) for (const item of itens) objeto.add(item);
    else for (let i = 0; i < itens.length; i += 2) objeto.set(itens[i], itens[i + 1]);
  }
}

/** Nos de um `Map`, chaves e valores se revezam. */
function itensDe(colecao: Colecao): readonly unknown[] {
  if (Array.isArray(colecao)) return colecao;
  return colecao instanceof Set ? [...colecao] : [...colecao].flat();
}

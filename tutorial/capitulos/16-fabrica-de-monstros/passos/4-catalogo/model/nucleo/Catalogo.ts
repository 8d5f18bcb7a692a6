import type { ClasseDeEntidade, Entidade } from './Entidade';

/** As classes de entidade de um jogo. É o último elo da corrente de fábricas. */
export class Catalogo<E extends Entidade> {
  /** Todas as classes. */
  readonly classes: readonly ClasseDeEntidade<E>[];
  private readonly ids = new Map<string, ClasseDeEntidade<E>>();
  private readonly simbolos = new Map<string, ClasseDeEntidade<E>>();

  constructor(classes: readonly ClasseDeEntidade<E>[]) {
    for (const classe of classes) {
      const { id, simbolo } = classe.ficha;
      this.ids.set(id, classe);
      if (simbolo !== undefined) this.simbolos.set(simbolo, classe);
    }
    this.classes = classes;
  }

  /** A classe que tem este id, se houver. */
  porId(id: string): ClasseDeEntidade<E> | undefined {
    return this.ids.get(id);
  }

  /** A classe que tem este símbolo, se houver. */
  porSimbolo(simbolo: string): ClasseDeEntidade<E> | undefined {
    return this.simbolos.get(simbolo);
  }
}

import type { ClasseDeEntidade, Entidade } from './Entidade';
import { ErroDeCatalogo } from './erros/ErroDeCatalogo';

/** As classes de entidade de um jogo. É o último elo da corrente de fábricas. */
export class Catalogo<E extends Entidade> {
  /** Todas as classes. */
  readonly classes: readonly ClasseDeEntidade<E>[];
  private readonly ids = new Map<string, ClasseDeEntidade<E>>();
  private readonly simbolos = new Map<string, ClasseDeEntidade<E>>();

  /** Recusa ids ou símbolos repetidos. */
  constructor(classes: readonly ClasseDeEntidade<E>[]) {
    for (const classe of classes) {
      const { id, simbolo } = classe.ficha;
      this.registrar(this.ids, 'id', id, classe);
      if (simbolo !== undefined) this.registrar(this.simbolos, 'símbolo', simbolo, classe);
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

  private registrar(
    indice: Map<string, ClasseDeEntidade<E>>,
    campo: string,
    chave: string,
    classe: ClasseDeEntidade<E>,
  ): void {
    const outra = indice.get(chave);
    if (outra) {
      throw new ErroDeCatalogo(
        `${outra.ficha.nome} e ${classe.ficha.nome} têm o mesmo ${campo}, "${chave}". ` +
          'Troque-o em uma das duas fichas.',
      );
    }
    indice.set(chave, classe);
  }
}

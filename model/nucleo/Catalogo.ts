import { criarExemplar } from './criarExemplar';
import type { ClasseDeEntidade, Entidade } from './Entidade';
import { ErroDeCatalogo } from './erros/ErroDeCatalogo';

/** Para cada classe, o arquivo que a exporta. */
type Origens = ReadonlyMap<ClasseDeEntidade, string>;

/** As classes de entidade de um jogo. É o último elo da corrente de fábricas. */
export class Catalogo<E extends Entidade> {
  /** Todas as classes, em ordem de id, para que o nome dos arquivos não mude os sorteios. */
  readonly classes: readonly ClasseDeEntidade<E>[];
  /** Uma entidade de cada classe, só para consulta: estas nunca entram em jogo. */
  readonly exemplares: readonly E[];
  private readonly ids = new Map<string, ClasseDeEntidade<E>>();
  private readonly simbolos = new Map<string, ClasseDeEntidade<E>>();

  /** Recusa fichas mal preenchidas, e ids ou símbolos repetidos. */
  constructor(classes: readonly ClasseDeEntidade<E>[]);
  /** Se souber de que arquivo veio cada classe, diz na recusa qual abrir. */
  constructor(classes: readonly ClasseDeEntidade<E>[], origens: Origens);
  constructor(
    classes: readonly ClasseDeEntidade<E>[],
    private readonly origens?: Origens,
  ) {
    this.classes = [...classes].sort((a, b) => (a.ficha.id < b.ficha.id ? -1 : 1));
    this.exemplares = this.classes.map((Classe) => criarExemplar(Classe, origens?.get(Classe)));
    for (const classe of classes) {
      const { id, simbolo } = classe.ficha;
      this.registrar(this.ids, 'id', id, classe);
      if (simbolo !== undefined) this.registrar(this.simbolos, 'símbolo', simbolo, classe);
    }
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
        `${this.citar(outra)} e ${this.citar(classe)} têm o mesmo ${campo}, "${chave}". ` +
          'Troque-o em uma das duas fichas.',
      );
    }
    indice.set(chave, classe);
  }

  private citar(classe: ClasseDeEntidade<E>): string {
    const arquivo = this.origens?.get(classe);
    return arquivo ? `${classe.ficha.nome} (${arquivo})` : classe.ficha.nome;
  }
}

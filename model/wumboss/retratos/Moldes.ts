import type { Catalogo } from '../../nucleo/Catalogo';
import type { Entidade } from '../../nucleo/Entidade';
import { porEstaticos, semDeixarRastro } from '../memoria/estaticos';
import { temMemoriaPropria } from '../memoria/Marca';
import { Memoria } from '../memoria/Memoria';
import type { Peca } from '../Peca';
import { continuaIgual, ehInstancia } from './valores';

/** Uma classe qualquer. O construtor pode pedir argumentos que ninguém sabe quais são. */
export type Molde = new () => object;

const porCatalogo = new WeakMap<Catalogo<Peca>, Moldes>();

/**
 * O que os retratos sabem das classes: como é uma entidade recém-criada, e que classe tem cada nome.
 * As ajudantes, como um estado ou uma estratégia, não estão em lista nenhuma, e por isso são
 * conhecidas à medida que aparecem.
 */
export class Moldes {
  private readonly porNome = new Map<string, Molde>();
  private readonly iniciais = new Map<Molde, Record<string, unknown>>();

  private constructor(private readonly catalogo: Catalogo<Peca>) {
    for (const exemplar of catalogo.exemplares) {
      const { objetos } = Memoria.de([exemplar], temMemoriaPropria);
      for (const objeto of objetos.filter(ehInstancia)) this.nomear(objeto, exemplar);
    }
  }

  /** Os moldes que acompanham um catálogo. */
  static de(catalogo: Catalogo<Peca>): Moldes {
    const moldes = porCatalogo.get(catalogo) ?? new Moldes(catalogo);
    porCatalogo.set(catalogo, moldes);
    return moldes;
  }

  /** O nome de uma classe no retrato: `troll/Bravo`. O tipo da dona distingue duas xarás. */
  nomear(objeto: object, dona: Entidade): string {
    const nome = `${dona.tipo}/${objeto.constructor.name}`;
    this.porNome.set(nome, objeto.constructor as Molde);
    return nome;
  }

  /** A classe que tem este nome, se ela já apareceu. */
  achar(nome: string): Molde | undefined {
    return this.porNome.get(nome);
  }

  /** Os campos com que toda entidade desta classe nasce. Um que muda a cada `new` fica de fora. */
  inicialDe({ constructor }: Entidade): Record<string, unknown> {
    const Classe = constructor as Molde;
    let inicial = this.iniciais.get(Classe);
    if (!inicial) {
      const [uma, outra] = this.aParte(() => [instanciar(Classe), instanciar(Classe)] as const);
      const fixos = Object.entries(uma).filter(([nome, valor]) =>
        continuaIgual(valor, Reflect.get(outra, nome)),
      );
      this.iniciais.set(Classe, (inicial = Object.fromEntries(fixos)));
    }
    return inicial;
  }

  /** Cria entidades como se nenhuma partida tivesse sido jogada, e sem que as classes fiquem sabendo. */
  aParte<T>(criar: () => T): T {
    return semDeixarRastro(this.catalogo, () => {
      porEstaticos(this.catalogo, {});
      return criar();
    });
  }
}

/** Um objeto desta classe. Se o construtor não passa sem argumentos, vai sem ele. */
export function instanciar(Classe: Molde): object {
  try {
    return new Classe();
  } catch {
    return Object.create(Classe.prototype as object) as object;
  }
}

import { danificado } from '../../nucleo/erros/ErroDeSalvamento';
import { instanciar, type Moldes } from './Moldes';
import type { PartesDoJogo } from './partesDoJogo';
import type { Campos, Especial, RetratoDeEntidade, Valor } from './Retrato';
import { conteudoDe, ehEspecial } from './valores';

/** Tudo aquilo para onde um valor do retrato pode apontar. */
export interface Arredores {
  /** As classes conhecidas. */
  readonly moldes: Moldes;
  /** A entidade criada para cada retrato. */
  readonly criadas: ReadonlyMap<RetratoDeEntidade, object>;
  /** As mesmas, pelo id ou pelo apelido. */
  readonly porId: ReadonlyMap<unknown, object>;
  /** Os objetos que foram à parte, pelo apelido. */
  readonly avulsos: ReadonlyMap<unknown, Valor>;
  /** O jogo que vai receber o retrato. */
  readonly partes: PartesDoJogo;
}

/**
 * Transforma de volta em objetos o que os campos guardavam. Cada um nasce vazio e entra em uma fila
 * para ser preenchido, e por isso dois deles podem apontar um para o outro.
 */
export class Remontador {
  private readonly prontos = new Map<unknown, unknown>();
  private readonly fila: (() => void)[] = [];
  private perdeu = false;

  /** @param arredores - Para onde os valores podem apontar. */
  constructor(private readonly arredores: Arredores) {}

  /**
   * Os valores dos campos de uma entidade, e os nomes dos que não voltaram inteiros.
   *
   * @param campos - Como estão no retrato.
   * @param dona - A entidade, recém-criada.
   * @param inicial - O que os campos guardam em outra entidade da mesma classe.
   */
  remontarCampos(
    campos: Campos,
    dona: object,
    inicial: Record<string, unknown>,
  ): { valores: Map<string, unknown>; perdidos: string[] } {
    const [valores, perdidos] = [new Map<string, unknown>(), [] as string[]];
    for (const [nome, valor] of Object.entries(campos)) {
      const atual: unknown = Reflect.get(dona, nome);
      this.perdeu = false;
      // A ajudante que o construtor acabou de criar já tem os seus campos com `#`: é ela que fica.
      if (this.volta(valor)) {
        valores.set(nome, this.remontar(valor, atual === inicial[nome] ? undefined : atual));
      }
      for (const preencher of this.fila) preencher();
      this.fila.length = 0;
      if (this.perdeu) perdidos.push(nome);
    }
    return { valores, perdidos };
  }

  /** Uma função não volta, nem um objeto de classe desconhecida, nem a lista que contém um deles. */
  private volta(valor: Valor, seguirReferencia = true): boolean {
    const especial = ehEspecial(valor) ? valor : undefined;
    let volta = especial?.$ !== 'oculto';
    if (especial?.$ === 'objeto' && especial.classe) {
      volta = this.arredores.moldes.achar(especial.classe) !== undefined;
    } else if (especial?.$ === 'referencia' && seguirReferencia) {
      volta = this.volta(this.arredores.avulsos.get(especial.id) ?? null, false);
    } else if (especial?.$ !== 'entidade') {
      volta &&= conteudoDe(valor).every((item) => this.volta(item, seguirReferencia));
    }
    this.perdeu ||= !volta;
    return volta;
  }

  private remontar(valor: Valor, atual?: unknown): unknown {
    if (typeof valor !== 'object' || valor === null) return valor;
    if (ehEspecial(valor)) return this.remontarEspecial(valor, atual);
    if (!Array.isArray(valor)) return this.comCampos({}, valor as Campos);
    return this.depois<unknown[]>([], (lista) => {
      for (const item of valor as Valor[]) lista.push(this.remontar(item));
    });
  }

  private remontarEspecial(valor: Especial, atual: unknown): unknown {
    const { moldes, criadas, partes } = this.arredores;
    switch (valor.$) {
      case 'oculto':
        this.perdeu = true;
        return undefined;
      case 'indefinido':
        return undefined;
      case 'numero':
        return Number(valor.texto);
      case 'conjunto':
        return this.depois(new Set(), (conjunto) => {
          for (const item of valor.itens) conjunto.add(this.remontar(item));
        });
      case 'mapa':
        return this.depois(new Map(), (mapa) => {
          for (const [a, b] of valor.pares) mapa.set(this.remontar(a), this.remontar(b));
        });
      case 'objeto': {
        const Classe = valor.classe ? moldes.achar(valor.classe) : Object;
        if (!Classe) return this.remontar({ $: 'oculto' });
        const serve = valor.classe && atual instanceof Classe && atual.constructor === Classe;
        return this.comCampos(serve ? atual : instanciar(Classe), valor.campos);
      }
      case 'entidade':
        return criadas.get(valor.entidade);
      case 'referencia':
        return this.seguir(valor.id, atual);
      case 'jogo':
        return partes[valor.parte];
      case 'sala':
        return exigir(partes.caverna.salas[valor.sala - 1], `a sala ${valor.sala}`);
      default: {
        const casa = `a casa (${valor.casa.x}, ${valor.casa.y}) da sala ${valor.sala}`;
        const celula = exigir(partes.caverna.salas[valor.sala - 1]?.celulas.em(valor.casa), casa);
        return valor.$ === 'celula' ? celula : celula.terreno;
      }
    }
  }

  private seguir(id: number | string, atual: unknown): unknown {
    const avulso = this.arredores.avulsos.get(id);
    if (avulso === undefined) return exigir(this.arredores.porId.get(id), `a entidade ${id}`);
    if (ehEspecial(avulso) && avulso.$ === 'referencia') throw danificado(`${id} não é um objeto`);
    if (!this.prontos.has(id)) this.prontos.set(id, this.remontar(avulso, atual));
    return this.prontos.get(id);
  }

  private comCampos(objeto: object, campos: Campos): object {
    return this.depois(objeto, () => {
      for (const [nome, valor] of Object.entries(campos)) {
        if (!this.volta(valor)) continue;
        // Com `=`, um campo chamado `__proto__` trocaria a classe do objeto.
        const campo = { writable: true, enumerable: true, configurable: true };
        Reflect.defineProperty(objeto, nome, { ...campo, value: this.remontar(valor) });
      }
    });
  }

  private depois<T>(objeto: T, preencher: (objeto: T) => void): T {
    this.fila.push(() => preencher(objeto));
    return objeto;
  }
}

function exigir<T>(alvo: T | undefined, nome: string): T {
  if (alvo === undefined) throw danificado(`um campo aponta para ${nome}, que não existe`);
  return alvo;
}

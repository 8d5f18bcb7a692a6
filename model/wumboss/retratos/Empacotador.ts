import { Entidade } from '../../nucleo/Entidade';
import { Celula } from '../Celula';
import { Criatura } from '../Criatura';
import { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import { Terreno } from '../Terreno';
import { PARTE_DO_HEROI, type Cadastro } from './Cadastro';
import { Moldes } from './Moldes';
import { partesDoJogo } from './partesDoJogo';
import type { Campos, ParteDoJogo, RetratoDeEntidade, Valor } from './Retrato';
import { continuaIgual, ehInstancia, ehObjetoSimples, ehSoPosicao, tipoCombina } from './valores';

/** Quantos objetos vão uns dentro dos outros. Os mais fundos vão à parte, por referência. */
const NIVEIS = 20;

/** Transforma entidades, e tudo o que elas guardam, em dados simples. Serve para um só retrato. */
export class Empacotador {
  private readonly moldes: Moldes;
  private readonly nomesDoJogo = new Map<object, ParteDoJogo>();
  private readonly entidades = new Map<Entidade, { retrato: RetratoDeEntidade; parte: number }>();
  private readonly ids = new Set<number>();
  /** Os objetos que vão à parte: os que têm mais de um dono, e os muito fundos. */
  private readonly avulsos = new Map<object, { apelido: string; parte: number }>();
  private pendentes: { apelido: string; objeto: object; dona: Entidade }[] = [];

  /**
   * @param jogo - O jogo a retratar.
   * @param cadastro - Onde anotar por onde cada objeto passou.
   */
  constructor(
    private readonly jogo: Submundo,
    private readonly cadastro: Cadastro,
  ) {
    this.moldes = Moldes.de(jogo.fabrica.catalogo);
    for (const [nome, parte] of Object.entries(partesDoJogo(jogo))) {
      this.nomesDoJogo.set(parte, nome as ParteDoJogo);
    }
  }

  /** Avisa que a entidade tem lugar próprio no retrato: os campos só apontarão para ela. */
  reservar(entidade: Entidade, parte = PARTE_DO_HEROI): RetratoDeEntidade {
    this.cadastro.parte = parte;
    this.cadastro.ver(entidade);
    const retrato: RetratoDeEntidade = { tipo: entidade.tipo, campos: {} };
    if (!this.estaNoCatalogo(entidade)) retrato.classe = this.moldes.nomear(entidade, entidade);
    if (this.ids.has(entidade.id)) retrato.apelido = this.cadastro.apelidar();
    if (entidade.id !== 0) this.ids.add(entidade.id);
    this.entidades.set(entidade, { retrato, parte });
    return retrato;
  }

  /** O retrato de uma entidade que mora nesta parte: uma sala, pelo número, ou a do herói. */
  empacotar(entidade: Entidade, parte = PARTE_DO_HEROI, nivel = 0): RetratoDeEntidade {
    this.cadastro.parte = parte;
    const retrato = this.entidades.get(entidade)?.retrato ?? this.reservar(entidade, parte);
    const inicial = this.moldes.inicialDe(entidade);
    const campos: Record<string, Valor> = {};
    for (const [nome, valor] of Object.entries(entidade)) {
      const sempre = nome === 'posicao' && nivel === 0;
      if (!sempre && nome in inicial && this.dispensa(valor, inicial[nome])) continue;
      campos[nome] = this.converter(valor, entidade, nivel);
      if (!tipoCombina(valor, inicial[nome]))
        retrato.outroTipo = [...(retrato.outroTipo ?? []), nome];
    }
    if (entidade instanceof Criatura && !entidade.viva) retrato.caida = true;
    retrato.campos = campos;
    return retrato;
  }

  /** O retrato de um terreno, se ele tem algo a lembrar além do tipo e da posição. */
  empacotarTerreno(terreno: Terreno, sala: number): RetratoDeEntidade | undefined {
    const inicial = this.moldes.inicialDe(terreno);
    let comum = this.estaNoCatalogo(terreno);
    for (const nome in terreno) {
      comum &&= nome === 'posicao' || terreno[nome as keyof Terreno] === inicial[nome];
    }
    if (comum) return undefined;
    const retrato = this.empacotar(terreno, sala);
    return retrato.classe || Object.keys(retrato.campos).length > 1 ? retrato : undefined;
  }

  /** Termina uma parte do retrato, e entrega os objetos que vão à parte nela, se houver algum. */
  fechar(): { objetos?: Campos } {
    if (this.pendentes.length === 0) return {};
    const objetos: Record<string, Valor> = {};
    // Abrir um objeto pode pôr outros na fila, e o laço também passa por eles.
    for (const { apelido, objeto, dona } of this.pendentes) {
      objetos[apelido] = this.abrir(objeto, dona, 1);
    }
    this.pendentes = [];
    return { objetos };
  }

  private estaNoCatalogo(entidade: Entidade): boolean {
    return this.jogo.fabrica.catalogo.porId(entidade.tipo) === entidade.constructor;
  }

  /** Um campo que continua como nasceu não vai, a não ser que mais alguém use o que ele guarda. */
  private dispensa(valor: unknown, inicial: unknown): boolean {
    if (Object.is(valor, inicial)) return true;
    const objetos: object[] = [];
    if (!continuaIgual(valor, inicial, objetos)) return false;
    if (objetos.some((objeto) => this.cadastro.repetidos.has(objeto))) return false;
    for (const objeto of objetos) this.cadastro.ver(objeto);
    return true;
  }

  private converter(valor: unknown, dona: Entidade, nivel: number): Valor {
    if (valor === undefined) return { $: 'indefinido' };
    if (valor === null || typeof valor === 'string' || typeof valor === 'boolean') return valor;
    if (typeof valor === 'number') {
      if (Object.is(valor, -0)) return { $: 'numero', texto: '-0' };
      return Number.isFinite(valor) ? valor : { $: 'numero', texto: String(valor) };
    }
    if (typeof valor !== 'object') return { $: 'oculto' };
    if (ehSoPosicao(valor)) return { x: valor.x, y: valor.y };
    return this.apontar(valor) ?? this.guardar(valor, dona, nivel + 1);
  }

  /** O que tem lugar próprio no retrato vai só como uma indicação desse lugar. */
  private apontar(objeto: object): Valor | undefined {
    const { cadastro, jogo } = this;
    const parte = this.nomesDoJogo.get(objeto);
    if (parte) return { $: 'jogo', parte };
    if (objeto instanceof Sala) return { $: 'sala', sala: cadastro.amarrar(objeto.numero) };
    if (objeto instanceof Celula || objeto instanceof Terreno) {
      const casa = objeto.posicao;
      for (const { celulas, numero } of jogo.caverna.salas) {
        const celula = celulas.em(casa);
        if (celula !== objeto && celula?.terreno !== objeto) continue;
        return {
          $: celula === objeto ? 'celula' : 'terreno',
          sala: cadastro.amarrar(numero),
          casa,
        };
      }
    }
    const avulso = this.avulsos.get(objeto);
    if (avulso) {
      cadastro.amarrar(avulso.parte);
      return { $: 'referencia', id: avulso.apelido };
    }
    const vista = objeto instanceof Entidade && this.entidades.get(objeto);
    if (!vista) return undefined;
    if (objeto !== jogo.heroi) cadastro.amarrar(vista.parte);
    if (objeto.id === 0) vista.retrato.apelido ??= cadastro.apelidar(vista.parte);
    return { $: 'referencia', id: vista.retrato.apelido ?? objeto.id };
  }

  private guardar(objeto: object, dona: Entidade, nivel: number): Valor {
    const { cadastro } = this;
    // Um repetido que ainda não se sabia: este retrato será descartado, e no próximo ele vai à parte.
    if (!(objeto instanceof Entidade) && !cadastro.ver(objeto)) return null;
    if (nivel < NIVEIS && !cadastro.repetidos.has(objeto)) return this.abrir(objeto, dona, nivel);
    const apelido = cadastro.apelidar();
    this.avulsos.set(objeto, { apelido, parte: cadastro.parte });
    this.pendentes.push({ apelido, objeto, dona });
    return { $: 'referencia', id: apelido };
  }

  private abrir(objeto: object, dona: Entidade, nivel: number): Valor {
    if (objeto instanceof Entidade) {
      return { $: 'entidade', entidade: this.empacotar(objeto, this.cadastro.parte, nivel) };
    }
    const dentro = (item: unknown): Valor => this.converter(item, dona, nivel);
    const de = <T extends object>(Classe: new () => T): T | undefined =>
      objeto.constructor === Classe ? (objeto as T) : undefined;
    const [lista, conjunto, mapa] = [de(Array), de(Set), de(Map)];
    if (lista) return Array.from(lista, dentro);
    if (conjunto) return { $: 'conjunto', itens: Array.from(conjunto, dentro) };
    if (mapa) return { $: 'mapa', pares: Array.from(mapa, ([a, b]) => [dentro(a), dentro(b)]) };

    const simples = ehObjetoSimples(objeto);
    if (!simples && !ehInstancia(objeto)) return { $: 'oculto' };
    const pares = Object.entries(objeto).map(([nome, valor]) => [nome, dentro(valor)] as const);
    const campos = Object.fromEntries(pares);
    if (!simples) return { $: 'objeto', classe: this.moldes.nomear(objeto, dona), campos };
    return '$' in campos ? { $: 'objeto', campos } : campos;
  }
}

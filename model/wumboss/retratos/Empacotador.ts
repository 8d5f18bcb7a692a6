import { Entidade } from '../../nucleo/Entidade';
import { ErroDeSalvamento } from '../../nucleo/erros/ErroDeSalvamento';
import { Celula } from '../Celula';
import { Criatura } from '../Criatura';
import { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import { Terreno } from '../Terreno';
import type { Campos, RetratoDeEntidade, Valor } from './Retrato';
import { continuaIgual, descreverTipo, ehObjetoSimples, tipoCombina } from './valores';

/** Quantas listas, objetos e entidades pode haver, uns dentro dos outros. */
const NIVEIS = 30;
/** O número da parte que não é sala nenhuma: o herói e o que ele carrega. */
const PARTE_DO_HEROI = 0;

const recemCriadas = new WeakMap<object, Record<string, unknown>>();

/** Transforma entidades em dados simples. Serve para um só retrato. */
export class Empacotador {
  /** As salas que ficam em uma das pontas de uma referência entre partes diferentes. */
  readonly amarradas = new Set<number>();
  private readonly vistas = new Map<Entidade, { retrato: RetratoDeEntidade; parte: number }>();
  private readonly ids = new Set<number>();
  private parte = PARTE_DO_HEROI;
  private apelidos = 0;

  /**
   * @param jogo - O jogo a retratar.
   * @param moradas - A última sala em que cada ocupante foi visto.
   */
  constructor(
    private readonly jogo: Submundo,
    private readonly moradas: WeakMap<Entidade, Sala>,
  ) {}

  /** Avisa que a entidade tem lugar próprio no retrato: os campos só apontarão para ela. */
  reservar(entidade: Entidade, parte = PARTE_DO_HEROI): RetratoDeEntidade {
    if (this.ids.has(entidade.id)) {
      throw impossivel(entidade, 'id', 'repete o de outra entidade. Crie-a com "jogo.fabrica"');
    }
    if (entidade.id !== 0) this.ids.add(entidade.id);
    const retrato = { tipo: entidade.tipo, campos: {} };
    this.vistas.set(entidade, { retrato, parte });
    return retrato;
  }

  /** O retrato de uma entidade que mora nesta parte: uma sala, pelo número, ou a do herói. */
  empacotar(entidade: Entidade, parte = PARTE_DO_HEROI, nivel = 0): RetratoDeEntidade {
    this.parte = parte;
    const retrato = this.vistas.get(entidade)?.retrato ?? this.reservar(entidade, parte);
    const inicial = this.recemCriada(entidade);
    const campos: Record<string, Valor> = {};
    for (const nome of Object.keys(entidade)) {
      const valor: unknown = entidade[nome as keyof Entidade];
      const sempre = nome === 'posicao' && nivel === 0;
      if (!sempre && nome in inicial && continuaIgual(valor, inicial[nome])) continue;
      campos[nome] = this.converter(valor, nivel, (causa) => impossivel(entidade, nome, causa));
      if (!tipoCombina(valor, inicial[nome]))
        retrato.outroTipo = [...(retrato.outroTipo ?? []), nome];
    }
    if (entidade instanceof Criatura && !entidade.viva) retrato.caida = true;
    retrato.campos = campos;
    return retrato;
  }

  /** Diz se algum campo do terreno, fora a posição, deixou de ter o valor inicial. */
  mudou(terreno: Terreno): boolean {
    const inicial = this.recemCriada(terreno);
    for (const nome in terreno) {
      if (nome !== 'posicao' && !continuaIgual(terreno[nome as keyof Terreno], inicial[nome]))
        return true;
    }
    return false;
  }

  private recemCriada(entidade: Entidade): Record<string, unknown> {
    const Classe = this.jogo.fabrica.catalogo.porId(entidade.ficha?.id);
    if (Classe !== entidade.constructor) {
      throw new ErroDeSalvamento(
        'entidade-desconhecida',
        `Não dá para salvar: a classe de "${entidade.ficha?.nome ?? entidade.constructor.name}" não está no catálogo. ` +
          'Dê a ela uma ficha própria e exporte-a de um arquivo da pasta entidades/.',
      );
    }
    let campos = recemCriadas.get(Classe);
    if (!campos) recemCriadas.set(Classe, (campos = { ...new Classe() }));
    return campos;
  }

  private converter(valor: unknown, nivel: number, erro: (causa: string) => Error): Valor {
    if (valor === undefined) return { $: 'indefinido' };
    if (valor === null || typeof valor === 'string' || typeof valor === 'boolean') return valor;
    if (typeof valor === 'number') {
      if (Object.is(valor, -0)) return { $: 'numero', texto: '-0' };
      return Number.isFinite(valor) ? valor : { $: 'numero', texto: String(valor) };
    }
    if (nivel >= NIVEIS) throw erro(`contém a si mesmo, ou tem mais de ${NIVEIS} níveis`);
    const dentro = (item: unknown): Valor => this.converter(item, nivel + 1, erro);

    if (Array.isArray(valor)) return Array.from(valor, dentro);
    if (valor instanceof Set) return { $: 'conjunto', itens: Array.from(valor, dentro) };
    if (valor instanceof Map) {
      return { $: 'mapa', pares: Array.from(valor, ([a, b]) => [dentro(a), dentro(b)] as const) };
    }
    if (ehObjetoSimples(valor)) {
      if ('$' in valor) throw erro('tem uma chave "$", que é reservada. Dê outro nome a ela');
      const copia = { ...valor };
      for (const nome in copia) copia[nome] = dentro(copia[nome]);
      return copia as Campos;
    }
    const lugar = this.apontarParaLugar(valor);
    if (lugar) return lugar;
    if (valor instanceof Entidade) return this.apontarOuGuardar(valor, nivel + 1);
    throw erro(
      `guarda ${descreverTipo(valor)}. Use números, textos, listas, objetos simples, Set, Map ou entidades`,
    );
  }

  private apontarParaLugar(valor: unknown): Valor | undefined {
    if (valor instanceof Sala) return { $: 'sala', sala: this.amarrar(valor.numero) };
    if (!(valor instanceof Celula || valor instanceof Terreno)) return undefined;
    const casa = valor.posicao;
    for (const { celulas, numero } of this.jogo.caverna.salas) {
      const celula = celulas.em(casa);
      if (celula === valor) return { $: 'celula', sala: this.amarrar(numero), casa };
      if (celula?.terreno === valor) return { $: 'terreno', sala: this.amarrar(numero), casa };
    }
    return undefined;
  }

  /** Quem já está no retrato, ou em alguma sala, vai só pelo id. Os outros vão inteiros. */
  private apontarOuGuardar(entidade: Entidade, nivel: number): Valor {
    const vista = this.vistas.get(entidade);
    if (vista) {
      if (entidade !== this.jogo.heroi) this.amarrar(vista.parte);
      const id = entidade.id || (vista.retrato.apelido ??= this.novoApelido(vista.parte));
      return { $: 'referencia', id };
    }
    const morada = this.moradas.get(entidade);
    if (!morada?.ocupantes.some((ocupante) => ocupante === entidade)) {
      return { $: 'entidade', entidade: this.empacotar(entidade, this.parte, nivel) };
    }
    this.amarrar(morada.numero);
    return { $: 'referencia', id: entidade.id };
  }

  private novoApelido(parte: number): string {
    return `${parte}.${++this.apelidos}`;
  }

  private amarrar(outra: number): number {
    if (outra === this.parte) return outra;
    for (const parte of [this.parte, outra]) {
      if (parte !== PARTE_DO_HEROI) this.amarradas.add(parte);
    }
    return outra;
  }
}

function impossivel(entidade: Entidade, campo: string, causa: string): ErroDeSalvamento {
  return new ErroDeSalvamento(
    'campo-impossivel',
    `Não dá para salvar ${entidade.nomeComArtigo} (${entidade.tipo}): o campo "${campo}" ${causa}.`,
  );
}

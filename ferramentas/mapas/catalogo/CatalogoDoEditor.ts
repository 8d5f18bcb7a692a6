import { Catalogo } from '../../../model/nucleo/Catalogo';
import { conferirFicha } from '../../../model/nucleo/conferirFicha';
import { ErroDeCatalogo } from '../../../model/nucleo/erros/ErroDeCatalogo';
import type { Ficha } from '../../../model/nucleo/Ficha';
import type { Peca } from '../../../model/wumboss/Peca';
import { MARCAS } from '../../../model/wumboss/Planta';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';
import { dubleDe, type EntidadeCriada } from './duble';

/** O que o editor sabe do laboratório sem rodar nada. */
export interface Criacoes {
  /** As entidades. */
  readonly entidades: readonly EntidadeCriada[];
  /** O texto de cada sprite, pelo caminho. */
  readonly sprites: Readonly<Record<string, string>>;
}

/** As letras com que o editor pinta as portas. Como as de {@link CatalogoDoEditor.letraDe}, não vão ao arquivo. */
export const PORTAS = { aberta: '\uE000', trancada: '\uE001' } as const;
/** Daqui em diante, o Unicode deixa os caracteres para uso particular. */
const PRIMEIRA_LETRA = 0xe002;

/** As entidades do Wumboss, mais os dublês das que a pessoa fez no laboratório. */
export class CatalogoDoEditor {
  /** O catálogo de agora. É trocado por outro quando as criações mudam. */
  atual: Catalogo<Peca>;
  /** O que veio do laboratório. */
  criacoes: Criacoes = { entidades: [], sprites: {} };
  private readonly letrados: string[] = [];

  /** @param doJogo - As entidades que vêm com o jogo. */
  constructor(private readonly doJogo: Catalogo<Peca> = carregarCatalogo()) {
    this.atual = doJogo;
  }

  /**
   * Troca as criações, e diz se eram outras. A que o jogo recusaria fica de fora, ou sem o símbolo:
   * quem explica o erro é o laboratório.
   */
  receber(criacoes: Criacoes): boolean {
    if (criacoes === this.criacoes) return false;
    this.criacoes = criacoes;
    const classes = [...this.doJogo.classes];
    for (const entidade of criacoes.entidades) {
      const { simbolo, ...semSimbolo } = entidade.ficha;
      const fichas = classes.map(({ ficha }) => ficha);
      if (!ehValida(semSimbolo) || fichas.some(({ id }) => id === semSimbolo.id)) continue;
      const ocupados = [MARCAS.inicio, ...fichas.map((ficha) => ficha.simbolo)];
      const serve = ehValida(entidade.ficha) && !ocupados.includes(simbolo);
      classes.push(dubleDe(serve ? entidade : { ...entidade, ficha: semSimbolo }));
    }
    this.atual = new Catalogo(classes);
    return true;
  }

  /** Diz se este id é o de uma entidade do laboratório. */
  ehCriacao(id: string | undefined): boolean {
    return id !== undefined && !this.doJogo.porId(id) && this.atual.porId(id) !== undefined;
  }

  /** A entidade que tem este id, só para consulta. */
  peca(id: string | undefined): Peca | undefined {
    return this.atual.exemplares.find(({ tipo }) => tipo === id);
  }

  /**
   * A letra com que o editor pinta uma entidade em uma aventura, igual em todas as salas. É o símbolo
   * dela, se vem com o jogo e tem um. O de uma criação pode mudar amanhã, e por isso não serve.
   */
  letraDe(id: string): string {
    const simbolo = this.doJogo.porId(id)?.ficha.simbolo;
    if (simbolo) return simbolo;
    if (!this.letrados.includes(id)) this.letrados.push(id);
    return String.fromCharCode(PRIMEIRA_LETRA + this.letrados.indexOf(id));
  }

  /** O caminho inverso de {@link letraDe}. As marcas e as portas não têm id. */
  idDe(letra: string): string | undefined {
    const doJogo = this.doJogo.porSimbolo(letra)?.ficha.id;
    return doJogo ?? this.letrados[letra.charCodeAt(0) - PRIMEIRA_LETRA];
  }
}

function ehValida(ficha: Ficha): boolean {
  try {
    conferirFicha(ficha);
    return true;
  } catch (erro) {
    if (erro instanceof ErroDeCatalogo) return false;
    throw erro;
  }
}

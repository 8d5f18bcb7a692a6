import type { Revisao } from '../../controller/arquivos/Revisao';
import type { Tamanho } from '../../model/grade/Grade';
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Posicao } from '../../model/nucleo/Posicao';
import type { Arte } from '../../view/comum/arte/Arte';
import type { CatalogoDoEditor } from './catalogo/CatalogoDoEditor';
import type { Linhas, Mapa } from './Mapa';

/** Algo que se pode pôr em uma casa. */
export interface PecaDaPaleta {
  /** O que vai no desenho. */
  readonly simbolo: string;
  /** O nome que aparece na paleta. */
  readonly nome: string;
  /** O título sob o qual ela aparece. Sem ele, a peça não se pinta: é de outra ferramenta. */
  readonly grupo?: string;
  /** De quem é o sprite posto sobre o fundo. O que já faz parte do fundo não tem. */
  readonly ficha?: Ficha;
  /** Quantos quartos de volta o sprite gira. */
  readonly giro?: number;
  /** Se é uma vaga que o jogo preenche por sorteio: o sprite é só um exemplo. */
  readonly vaga?: boolean;
}

/** Um retângulo de casas. */
export type Trecho = Posicao & Tamanho;

/** O que há em cada casa de um arquivo, sem conferir nada. As fileiras podem ter tamanhos diferentes. */
export type Esboco = readonly (readonly string[])[];

/** Tudo o que o editor sabe de um jogo. Cada arquivo de `jogos/` descreve um. */
export interface JogoDeMapas {
  /** O mesmo id do endereço da página do jogo. */
  readonly id: string;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** O lugar entre os outros: os menores vêm antes. */
  readonly ordem: number;
  /** A terminação do arquivo exportado. */
  readonly extensao: string;
  /** Uma frase que diz como se vence. */
  readonly objetivo: string;
  /** As peças, por símbolo, na ordem da paleta. */
  readonly pecas: ReadonlyMap<string, PecaDaPaleta>;
  /** De onde vêm as peças, se o jogo aceita as do laboratório. */
  readonly catalogo?: CatalogoDoEditor;
  /** Se cada mapa dele é uma aventura inteira, que se pinta uma sala de cada vez. */
  readonly variasSalas?: boolean;
  /** O símbolo de uma casa vazia. */
  readonly chao: string;
  /** O símbolo de uma parede. */
  readonly parede: string;
  /** O símbolo de onde se começa. */
  readonly inicio: string;
  /** Os símbolos de que só cabe um no mapa, somando todos. */
  readonly unicos: readonly string[];
  /** Se os mapas costumam ter paredes em volta. */
  readonly murado: boolean;
  /** O tamanho de um mapa em branco. */
  readonly tamanho: Tamanho;
  /** Quantas casas pode ter cada lado. */
  readonly maiorLado: number;
  /** Os mapas que vêm com o jogo. */
  prontos(): readonly Omit<Mapa, 'jogo'>[];
  /** O leitor de verdade do jogo. Anota os problemas na revisão, e pode lançar `ErroDeArquivo`. */
  ler(texto: string, revisao: Revisao): unknown;
  /** Só a parte do leitor que separa as casas. Lança `ErroDeArquivo` se nem isso é possível. */
  esbocar(texto: string, revisao: Revisao): Esboco;
  /** O texto do arquivo. Sem o `nome`, a casa (x, y) fica na linha y + 1, coluna x + 1. */
  escrever(linhas: Linhas, nome?: string): string;
  /** Pinta o chão e as paredes de um trecho, como na cena do jogo. */
  pintarFundo(tela: CanvasRenderingContext2D, arte: Arte, linhas: Linhas, trecho: Trecho): void;
}

/** A peça de uma entidade que tem símbolo, ou nada. Serve para o `flatMap` de um catálogo. */
export function pecaDe(ficha: Ficha, grupo: string): PecaDaPaleta[] {
  return ficha.simbolo ? [{ simbolo: ficha.simbolo, nome: ficha.nome, grupo, ficha }] : [];
}

/** Arruma as peças para {@link JogoDeMapas.pecas}. */
export function porSimbolo(pecas: readonly PecaDaPaleta[]): Map<string, PecaDaPaleta> {
  return new Map(pecas.map((peca) => [peca.simbolo, peca]));
}

import type { Pintar } from './cores';

/** Identifica a {@link Impressora} no contêiner. */
export const IMPRESSORA = Symbol('Impressora');

/** Para onde a tela de texto escreve. Ela não sabe se é um terminal, um arquivo ou um teste. */
export interface Impressora {
  /** Escreve uma ou mais linhas. */
  escrever(texto: string): void;
  /** Escreve, à parte, por que um comando foi recusado. */
  reclamar(motivo: string): void;
  /** Dá cor a um texto, se houver cores. */
  readonly pintar: Pintar;
  /** Em que coluna quebrar as frases compridas. Se faltar, elas ficam inteiras. */
  readonly largura?: number;
  /** Diz se quem lê usa um leitor de tela, que soletraria o mapa. */
  semMapa?(): boolean;
}

import type { Readable, Writable } from 'node:stream';
import { comCores, semCores, TROCA_DE_COR, type Pintar } from '../../view/comum/texto/cores';

/** O mundo em volta do programa. Os testes passam um de mentira. */
export interface Terminal {
  /** A entrada padrão. */
  readonly entrada: Readable & { readonly isTTY?: boolean };
  /** A saída padrão: só o resultado do comando. */
  readonly saida: Canal;
  /** A saída de erros: avisos e reclamações. */
  readonly erros: Canal;
  /** As variáveis de ambiente. */
  readonly ambiente: Readonly<Record<string, string | undefined>>;
  /** A pasta do site construído. */
  readonly site: string;
  /**
   * Pede para ser avisado, em vez de morto, quando for hora de parar: Ctrl+C, a janela fechada, ou
   * ninguém mais lendo a saída.
   */
  aoInterromper(parar: () => void): void;
}

/** Uma saída, que pode ser uma tela, um arquivo ou outro programa. */
export type Canal = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** Só há cores em uma tela, e se ninguém pediu para ficar sem elas. */
export function pintorDe({ saida, ambiente }: Terminal): Pintar {
  return saida.isTTY && !ambiente.NO_COLOR && ambiente.TERM !== 'dumb' ? comCores : semCores;
}

/** O que um terminal obedeceria em vez de mostrar, e o que inverte a ordem das letras. */
const ORDENS = /[^\P{Control}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Escreve um texto e muda de linha. Um nome de arquivo ou uma semente podem trazer códigos de
 * terminal: eles saem por extenso, como `\u001b`, o que em um JSON dá o mesmo valor.
 */
export function escrever(canal: Canal, texto: string): void {
  if (canal.writable) canal.write(`${desarmar(texto)}\n`);
}

/** Como {@link escrever}, mas deixa passar as cores do jogo, se o terminal as quer. */
export function escreverComCores(canal: Canal, texto: string, terminal: Terminal): void {
  if (pintorDe(terminal) === semCores) return escrever(canal, texto);
  const trechos = texto.split(TROCA_DE_COR).map((trecho, i) => (i % 2 ? trecho : desarmar(trecho)));
  if (canal.writable) canal.write(`${trechos.join('')}\n`);
}

function desarmar(texto: string): string {
  return texto.replace(
    ORDENS,
    (ordem) => `\\u${ordem.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

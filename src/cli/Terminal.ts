import type { Readable, Writable } from 'node:stream';
import { comCores, semCores, type Pintar } from '../../view/texto/cores';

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

/** Escreve um texto e muda de linha. */
export function escrever(canal: Canal, texto: string): void {
  if (canal.writable) canal.write(`${texto}\n`);
}

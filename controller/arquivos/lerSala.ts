import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Peca } from '../../model/wumboss/Peca';
import type { Planta } from '../../model/wumboss/Planta';

/** Uma sala que pôde ser lida. */
export interface SalaLida {
  /** A sala, como foi entendida. */
  readonly planta: Planta;
  /** O que foi aceito, mas merece ser corrigido. */
  readonly avisos: readonly Problema[];
}

/** Lê um arquivo de sala. */
export function lerSala(texto: string, arquivo: string, _catalogo: Catalogo<Peca>): SalaLida {
  const linhas = texto.trim().split(/\r?\n/);
  const grade = linhas.filter((linha) => linha.startsWith('P,'));
  const titulo = linhas[0] && !linhas[0].includes(',') ? linhas[0] : arquivo;
  const planta = { nome: titulo, linhas: grade.map((linha) => linha.replaceAll(',', '')) };
  return { planta, avisos: [] };
}

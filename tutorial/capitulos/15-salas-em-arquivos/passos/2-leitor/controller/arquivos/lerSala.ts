import type { Planta } from '../../model/wumboss/Planta';

/**
 * Lê o texto de um arquivo de sala.
 */
export function lerSala(texto: string, arquivo: string): Planta {
  const fileiras = texto
    .trimEnd()
    .split('\n')
    .map((linha) => linha.trim().split(/[,;]/));
  return { nome: arquivo, linhas: fileiras.map((casas) => casas.join('')) };
}

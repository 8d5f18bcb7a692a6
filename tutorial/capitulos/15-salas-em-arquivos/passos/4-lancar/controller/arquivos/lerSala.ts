import type { Planta } from '../../model/wumboss/Planta';

/**
 * Lê o texto de um arquivo de sala.
 *
 * @param simbolos - Tudo o que pode ser escrito em uma casa.
 */
export function lerSala(texto: string, arquivo: string, simbolos: readonly string[]): Planta {
  const fileiras = texto
    .trimEnd()
    .split('\n')
    .map((linha) => linha.trim().split(/[,;]/));

  for (const casas of fileiras) {
    for (const casa of casas) {
      if (!simbolos.includes(casa)) throw new Error(`Não conheço o símbolo "${casa}".`);
    }
  }
  return { nome: arquivo, linhas: fileiras.map((casas) => casas.join('')) };
}

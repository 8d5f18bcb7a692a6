import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Planta } from '../../model/wumboss/Planta';

/**
 * Lê o texto de um arquivo de sala, ou lança um `ErroDeArquivo`.
 *
 * @param simbolos - Tudo o que pode ser escrito em uma casa.
 */
export function lerSala(texto: string, arquivo: string, simbolos: readonly string[]): Planta {
  const fileiras = texto
    .trimEnd()
    .split('\n')
    .map((linha) => linha.trim().split(/[,;]/));
  const erro = (y: number, x: number, mensagem: string): ErroDeArquivo =>
    new ErroDeArquivo(arquivo, [{ linha: y + 1, coluna: x + 1, mensagem }]);

  for (const [y, casas] of fileiras.entries()) {
    for (const [x, casa] of casas.entries()) {
      if (!simbolos.includes(casa)) throw erro(y, x, `Não conheço o símbolo "${casa}".`);
    }
  }
  return { nome: arquivo, linhas: fileiras.map((casas) => casas.join('')) };
}

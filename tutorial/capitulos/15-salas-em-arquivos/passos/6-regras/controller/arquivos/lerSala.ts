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
  const largura = fileiras[0]?.length ?? 0;
  const erro = (y: number, x: number, mensagem: string): ErroDeArquivo =>
    new ErroDeArquivo(arquivo, [{ linha: y + 1, coluna: x + 1, mensagem }]);

  for (const [y, casas] of fileiras.entries()) {
    if (casas.length !== largura) throw erro(y, 0, `Esta linha devia ter ${largura} casas.`);
    for (const [x, casa] of casas.entries()) {
      if (!simbolos.includes(casa)) throw erro(y, x, `Não conheço o símbolo "${casa}".`);
      const naBorda = y === 0 || y === fileiras.length - 1 || x === 0 || x === largura - 1;
      if (naBorda && casa !== 'P') throw erro(y, x, 'A borda está aberta. Ponha um "P" aqui.');
    }
  }
  if (fileiras[1]?.[1] !== '_') throw erro(1, 1, 'O herói começa aqui. Ponha um "_".');
  return { nome: arquivo, linhas: fileiras.map((casas) => casas.join('')) };
}

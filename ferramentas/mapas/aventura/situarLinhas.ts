import type { Lugar } from '../../../controller/arquivos/Revisao';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { casasCom } from '../../../model/wumboss/aventura/portas';
import { escreverBlocos } from './escreverRoteiro';
import type { Roteiro } from './Roteiro';

/** Um lugar de uma aventura, para quem não vê o arquivo. Sem sala, é da história. */
export interface Situacao {
  /** A posição da sala. */
  readonly sala?: number;
  /** A casa, se o lugar é uma do desenho, ou a linha da legenda que a explica. */
  readonly casa?: Posicao;
}

/** Devolve a função que acha, no editor, uma linha e uma coluna do arquivo deste roteiro. */
export function situarLinhas(roteiro: Roteiro): (lugar: Lugar) => Situacao {
  const linhas = escreverBlocos(roteiro).flatMap((bloco, i) =>
    bloco.map((texto, posicao) => ({ bloco, texto, posicao, indice: i - 1 })),
  );
  return ({ linha, coluna }) => {
    const escrita = linhas[linha - 1];
    const sala = escrita && roteiro.salas[escrita.indice];
    if (!sala) return {};
    const y = escrita.posicao - escrita.bloco.indexOf(sala.linhas[0] ?? '');
    if (y < 0) return { sala: escrita.indice };
    const noDesenho = y < sala.linhas.length;
    const casa = noDesenho ? { x: coluna - 1, y } : casasCom(escrita.texto.charAt(0), sala)[0];
    return { sala: escrita.indice, casa };
  };
}

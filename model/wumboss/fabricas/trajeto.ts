import { DIRECOES } from '../../grade/Direcao';
import { mesmaPosicao, vizinha } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sorteio } from '../../nucleo/Sorteio';

/** Sorteia uma fila de lugares vizinhos que nunca passa duas vezes pelo mesmo. */
export function sortearTrajeto(tamanho: number, sorteio: Sorteio): Posicao[] {
  let atual: Posicao = { x: 0, y: 0 };
  const lugares = [atual];
  while (lugares.length < tamanho) {
    const vagos = DIRECOES.map((direcao) => vizinha(atual, direcao)).filter(
      (lugar) => !lugares.some((usado) => mesmaPosicao(usado, lugar)),
    );
    // A fila se enrolou em si mesma. É raro, e o mais simples é começar de novo.
    if (vagos.length === 0) return sortearTrajeto(tamanho, sorteio);
    atual = sorteio.escolher(vagos);
    lugares.push(atual);
  }
  return lugares;
}

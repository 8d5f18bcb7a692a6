import { Grade } from '../grade/Grade';
import { Celula } from './Celula';
import { Sala } from './Sala';

/** Transforma um desenho em uma sala, casa por casa. */
export function montarSala(linhas: readonly string[]): Sala {
  const grade = new Grade(linhas[0]?.length ?? 0, linhas.length, (posicao) => {
    const simbolo = linhas[posicao.y]?.[posicao.x] ?? '_';
    return new Celula(posicao, simbolo);
  });
  return new Sala(grade, linhas);
}

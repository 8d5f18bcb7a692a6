import { Grade } from '../../grade/Grade';
import type { Planta } from '../Planta';
import { Sala } from '../Sala';
import type { FabricaDeCelula } from './FabricaDeCelula';

/** Transforma uma planta em uma sala, casa por casa. */
export class FabricaDeSala {
  /** @param celulas - A fábrica seguinte na corrente. */
  constructor(private readonly celulas: FabricaDeCelula) {}

  /** A sala sai fechada: abrir as passagens é trabalho de quem conhece a caverna toda. */
  criar({ nome, linhas }: Planta, numero: number): Sala {
    const grade = new Grade(linhas[0]?.length ?? 0, linhas.length, (posicao) => {
      const simbolo = linhas[posicao.y]?.[posicao.x] ?? '_';
      return this.celulas.criar(simbolo, posicao);
    });
    return new Sala(numero, nome, grade);
  }
}

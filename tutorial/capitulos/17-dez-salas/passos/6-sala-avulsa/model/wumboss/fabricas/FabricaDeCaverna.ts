import { Caverna } from '../Caverna';
import { ErroDeSala } from '../ErroDeSala';
import { MARCAS, type Planta } from '../Planta';
import type { FabricaDeSala } from './FabricaDeSala';

/** O primeiro elo da corrente de fábricas: escolhe as salas, põe em ordem e abre as passagens. */
export class FabricaDeCaverna {
  /** @param salas - A fábrica seguinte na corrente. */
  constructor(private readonly salas: FabricaDeSala) {}

  /** Uma caverna de uma sala só. O herói começa no `@` ou, sem ele, na primeira casa livre. */
  criarAvulsa(planta: Planta): Caverna {
    const sala = this.salas.criar(planta, 1);
    const celulas = sala.celulas.valores;
    const inicio =
      celulas[planta.linhas.join('').indexOf(MARCAS.inicio)] ?? celulas.find(({ livre }) => livre);
    if (!inicio) throw new ErroDeSala(`A sala "${planta.nome}" não tem chão livre para o herói.`);
    return new Caverna([sala], inicio.posicao);
  }
}

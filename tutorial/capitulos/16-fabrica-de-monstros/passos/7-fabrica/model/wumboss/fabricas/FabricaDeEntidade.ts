import type { Catalogo } from '../../nucleo/Catalogo';
import { ErroDeCatalogo } from '../../nucleo/erros/ErroDeCatalogo';
import type { Peca } from '../Peca';

/** Cria entidades a partir de um id ou de um símbolo, sem conhecer nenhuma classe pelo nome. */
export class FabricaDeEntidade {
  /**
   * @param catalogo - As classes que ela pode usar.
   */
  constructor(readonly catalogo: Catalogo<Peca>) {}

  /** Cria o que um símbolo de planta pede. */
  criarPorSimbolo(simbolo: string): Peca | undefined {
    const Classe = this.catalogo.porSimbolo(simbolo);
    if (!Classe) throw new ErroDeCatalogo(`Nenhuma entidade tem o símbolo "${simbolo}".`);
    return new Classe();
  }
}

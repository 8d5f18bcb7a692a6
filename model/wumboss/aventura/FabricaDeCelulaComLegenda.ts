import { ErroDeCatalogo } from '../../nucleo/erros/ErroDeCatalogo';
import type { Posicao } from '../../nucleo/Posicao';
import type { SalaDaAventura } from '../Aventura';
import { Celula } from '../Celula';
import { Efeito } from '../Efeito';
import type { Etapa } from '../fabricas/Etapa';
import { FabricaDeCelula } from '../fabricas/FabricaDeCelula';
import type { FabricaDeEntidade } from '../fabricas/FabricaDeEntidade';
import { Terreno } from '../Terreno';

/** Procura cada símbolo na legenda de uma sala, antes de procurá-lo no catálogo. */
export class FabricaDeCelulaComLegenda extends FabricaDeCelula {
  /**
   * @param fabrica - A fábrica seguinte na corrente.
   * @param legenda - O que os símbolos querem dizer nesta sala.
   */
  constructor(
    private readonly fabrica: FabricaDeEntidade,
    private readonly legenda: SalaDaAventura['legenda'],
  ) {
    super(fabrica);
  }

  /** Uma porta nasce parede: só pode ser aberta quando a sala do outro lado existir. */
  override criar(simbolo: string, posicao: Posicao, etapa: Etapa): Celula {
    const verbete = this.legenda[simbolo];
    if (!verbete) return super.criar(simbolo, posicao, etapa);

    const id = verbete.tipo === 'porta' ? 'parede' : verbete.id;
    const exemplar = this.fabrica.catalogo.exemplares.find(({ tipo }) => tipo === id);
    if (!exemplar) throw new ErroDeCatalogo(`Nenhuma entidade tem o id "${id}".`);
    const peca = this.fabrica.criar(id, exemplar.categoria);
    if (peca instanceof Terreno) return new Celula(posicao, peca);

    const celula = new Celula(posicao, this.fabrica.criar('chao', 'terreno'));
    if (peca instanceof Efeito) return celula;
    peca.posicao = posicao;
    peca.ocuparCelula(celula);
    return celula;
  }
}

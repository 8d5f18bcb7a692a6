import type { Posicao } from '../../nucleo/Posicao';
import { Celula } from '../Celula';
import { Efeito } from '../Efeito';
import { Terreno } from '../Terreno';
import type { Etapa } from './Etapa';
import type { FabricaDeEntidade } from './FabricaDeEntidade';

/** Transforma um símbolo da planta em uma célula. */
export class FabricaDeCelula {
  /** @param entidades - A fábrica seguinte na corrente. */
  constructor(private readonly entidades: FabricaDeEntidade) {}

  /** Se o símbolo não é de um terreno, a célula é de chão, com a entidade em cima. */
  criar(simbolo: string, posicao: Posicao, etapa: Etapa): Celula {
    const peca = this.entidades.criarPorSimbolo(simbolo, etapa);
    if (peca instanceof Terreno) return new Celula(posicao, peca);

    const celula = new Celula(posicao, this.entidades.criar('chao', 'terreno'));
    if (!peca || peca instanceof Efeito) return celula;
    peca.posicao = posicao;
    peca.ocuparCelula(celula);
    return celula;
  }
}

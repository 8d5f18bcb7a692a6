import type { Posicao } from '../../nucleo/Posicao';
import { Celula } from '../Celula';
import type { FabricaDeEntidade } from './FabricaDeEntidade';

/** Transforma um símbolo da planta em uma célula. */
export class FabricaDeCelula {
  /** @param entidades - A fábrica seguinte na corrente. */
  constructor(private readonly entidades: FabricaDeEntidade) {}

  /** Se o símbolo não é de um terreno, a célula é de chão, com a entidade em cima. */
  criar(simbolo: string, posicao: Posicao): Celula {
    const peca = this.entidades.criarPorSimbolo(simbolo);
    if (peca?.categoria === 'terreno') return new Celula(posicao, peca);

    const celula = new Celula(posicao, this.entidades.criar('chao', 'terreno'));
    if (peca) peca.posicao = posicao;
    if (peca?.categoria === 'inimigo') celula.criatura = peca;
    if (peca?.categoria === 'item') celula.itens = [peca];
    return celula;
  }
}

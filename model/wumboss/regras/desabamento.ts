import { distancia, mesmaPosicao, vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Submundo } from '../Submundo';

/** As pedras caem até esta distância do herói. */
const RAIO = 2;

/**
 * Sorteia as casas em que o teto vai cair: a do herói e boa parte das que ficam em volta.
 * Sempre sobra um abrigo a um passo dele. Se não houver nenhum, a lista vem vazia e nada cai.
 */
export function sortearDesabamento({ heroi, sala, sorteio }: Submundo): Posicao[] {
  const abrigos = vizinhas(heroi.posicao).filter((casa) => sala.celulas.em(casa)?.livre);
  if (abrigos.length === 0) return [];
  const abrigo = sorteio.escolher(abrigos);

  const casas: Posicao[] = [];
  for (const { posicao, terreno, criatura } of sala.celulas.valores) {
    if (distancia(posicao, heroi.posicao) > RAIO || mesmaPosicao(posicao, abrigo)) continue;
    if (criatura === heroi) casas.push(posicao);
    else if (!criatura && !terreno.solido && sorteio.inteiro(1, 3) > 1) casas.push(posicao);
  }
  return casas;
}

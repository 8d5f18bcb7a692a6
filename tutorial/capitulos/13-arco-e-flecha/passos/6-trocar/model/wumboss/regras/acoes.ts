import type { Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import type { Item } from '../Item';
import type { Submundo } from '../Submundo';
import { passarTurno } from './turno';

/** Andar contra um inimigo é atacá-lo. */
export function mover(direcao: Direcao, jogo: Submundo): void {
  const { heroi, sala } = jogo;
  const celula = sala.celulas.em(vizinha(heroi.posicao, direcao));
  if (!celula || celula.terreno === 'P') return;
  if (celula.criatura?.categoria === 'inimigo') {
    heroi.golpear(celula.criatura, jogo);
  } else if (celula.terreno === '>' && !heroi.procurar('chave')) {
    return jogo.narrar('A saída está trancada. Ache a chave.');
  } else {
    heroi.andar(celula.posicao, jogo);
    if (celula.terreno === '>') jogo.terminar('vitoria');
  }
  passarTurno(jogo);
}

/** Usar um item não gasta o turno. */
export function usarItem(item: Item, jogo: Submundo): void {
  const { heroi } = jogo;
  jogo.anunciar('usou', { item });
  item.usar(heroi, jogo);
}

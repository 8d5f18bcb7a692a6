import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Arte } from '../../comum/arte/Arte';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import { criar } from '../../comum/dom/dom';
import { desenharMinimapa } from '../paineis/minimapa';
import { descreverCaverna } from '../texto/descreverCaverna';

/** O minimapa, ampliado. */
export function cartaoDoMapa(arte: Arte, jogo: Submundo, voltar: Acao): Cartao {
  return {
    id: 'mapa',
    titulo: 'A caverna',
    corpo: [
      criar('div', 'minimapa grande', desenharMinimapa(jogo, arte)),
      criar('p', 'so-para-leitores', descreverCaverna(jogo)),
    ],
    acoes: [voltar],
  };
}

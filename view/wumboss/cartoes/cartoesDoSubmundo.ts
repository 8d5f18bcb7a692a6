import type { Arte } from '../../comum/arte/Arte';
import type { Cartao, Menu } from '../../comum/cartoes/Cartao';
import { cartaoDaPausa } from '../../comum/cartoes/cartaoDaPausa';
import type { PartidaObservada } from '../PartidaObservada';
import { cartaoDaHistoria } from './cartaoDaHistoria';
import { cartaoDeTitulo } from './cartaoDeTitulo';
import { cartaoDoFim } from './cartaoDoFim';

type Desenhar = (menu: Menu, mesa: { readonly partida: PartidaObservada }) => Cartao;

/** O cartão de cada menu do Wumboss. */
export function cartoesDoSubmundo(
  arte: Arte,
): Record<'titulo' | 'regras' | 'pausa' | 'fim', Desenhar> {
  return {
    titulo: ({ acoes }) => cartaoDeTitulo(arte, acoes),
    regras: ({ acoes }) => cartaoDaHistoria(arte, acoes),
    pausa: cartaoDaPausa,
    fim: ({ notas, acoes }, { partida }) => cartaoDoFim(arte, partida, notas, acoes),
  };
}

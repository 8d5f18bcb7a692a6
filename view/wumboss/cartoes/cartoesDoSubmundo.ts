import type { Arte } from '../../comum/arte/Arte';
import type { Cartao, Menu } from '../../comum/cartoes/Cartao';
import { cartaoDaPausa } from '../../comum/cartoes/cartaoDaPausa';
import type { PartidaObservada } from '../PartidaObservada';
import { roteiroDe, type Roteiro } from '../texto/roteiro';
import { cartaoDaHistoria } from './cartaoDaHistoria';
import { cartaoDeTitulo } from './cartaoDeTitulo';
import { cartaoDoFim } from './cartaoDoFim';
import { cartaoDoRoteiro } from './cartaoDoRoteiro';
import type { Trajeto } from './Trajeto';

/** O que os cartões leem de uma mesa. */
interface Mesa {
  readonly partida: PartidaObservada;
  readonly ajustes: { readonly escolhas: { readonly modo?: string }; readonly mapa?: unknown };
}

/**
 * O cartão de cada menu do Wumboss.
 * @param trocarHeroi - Recomeça a sala ou a aventura com outro herói.
 * @param trajetoDe - Dá o que se anotou sobre a partida de uma mesa.
 */
export function cartoesDoSubmundo<M extends Mesa>(
  arte: Arte,
  trocarHeroi: (id: string) => void,
  trajetoDe: (mesa: M) => Trajeto,
): Record<'titulo' | 'regras' | 'pausa' | 'fim', (menu: Menu, mesa: M) => Cartao> {
  const roteiro = ({ partida, ajustes }: Mesa): Roteiro | undefined =>
    roteiroDe(partida.jogo, ajustes.escolhas.modo);
  return {
    titulo: ({ acoes }) => cartaoDeTitulo(arte, acoes),
    regras({ acoes }, mesa) {
      const proprio = roteiro(mesa);
      if (!proprio) return cartaoDaHistoria(arte, acoes);
      const { jogo } = mesa.partida;
      const podeTrocar = mesa.ajustes.mapa !== undefined && jogo.turno === 0;
      return cartaoDoRoteiro(arte, jogo, proprio, acoes, podeTrocar ? trocarHeroi : undefined);
    },
    pausa: cartaoDaPausa,
    fim: (menu, mesa) => cartaoDoFim(arte, mesa.partida.jogo, trajetoDe(mesa), roteiro(mesa), menu),
  };
}

import type { Arte } from '../../comum/arte/Arte';
import type { Cartao, Menu } from '../../comum/cartoes/Cartao';
import { cartaoDaPausa } from '../../comum/cartoes/cartaoDaPausa';
import type { PartidaObservada } from '../PartidaObservada';
import { roteiroDe, type Roteiro } from '../texto/roteiro';
import { cartaoDaHistoria } from './cartaoDaHistoria';
import { cartaoDeTitulo } from './cartaoDeTitulo';
import { cartaoDoFim } from './cartaoDoFim';
import { cartaoDoRoteiro } from './cartaoDoRoteiro';

/** O que os cartões leem de uma mesa. */
interface Mesa {
  readonly partida: PartidaObservada;
  readonly ajustes: { readonly escolhas: { readonly modo?: string }; readonly mapa?: unknown };
}

type Desenhar = (menu: Menu, mesa: Mesa) => Cartao;

/**
 * O cartão de cada menu do Wumboss.
 * @param trocarHeroi - Recomeça a sala ou a aventura com outro herói.
 */
export function cartoesDoSubmundo(
  arte: Arte,
  trocarHeroi: (id: string) => void,
): Record<'titulo' | 'regras' | 'pausa' | 'fim', Desenhar> {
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
    fim: ({ notas, acoes }, mesa) => cartaoDoFim(arte, mesa.partida, roteiro(mesa), notas, acoes),
  };
}

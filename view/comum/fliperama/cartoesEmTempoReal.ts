import type { Jogo } from '../../../model/nucleo/Jogo';
import type { Arte } from '../arte/Arte';
import type { Cartao, Menu } from '../cartoes/Cartao';
import { cartaoDaPausa } from '../cartoes/cartaoDaPausa';
import { desenharAcao } from '../cartoes/desenharCartao';
import { criar } from '../dom/dom';
import type { Apresentacao } from './Apresentacao';
import { cartaoDoDesfecho } from './cartaoDoDesfecho';
import { explicarJogo } from './explicarJogo';
import type { BotaoAVista } from './listaDeControles';
import { pintarCapa } from './pintarCapa';
import { seletor, type OpcaoAVista } from './seletor';
import './fliperama.css';

/** O que os cartões perguntam à página, a cada vez que aparecem. */
export interface Painel {
  /** Os controles. */
  readonly botoes: readonly BotaoAVista[];
  /** As opções do título. */
  readonly seletores: readonly OpcaoAVista[];
}

type Desenhar<J> = (menu: Menu, mesa: { readonly partida: { readonly jogo: J } }) => Cartao;

/** O cartão de cada menu de um jogo em tempo real. */
export function cartoesEmTempoReal<J extends Jogo>(
  nome: string,
  jogo: Apresentacao<J>,
  arte: Arte,
  painel: () => Painel,
): Record<'titulo' | 'regras' | 'pausa' | 'fim', Desenhar<J>> {
  const regras = (): HTMLElement => explicarJogo(jogo, arte, painel().botoes);
  return {
    // O botão principal e as opções ficam de um lado, e as regras do outro.
    titulo: ({ acoes }) => ({
      id: 'abertura',
      titulo: nome,
      enfeite: pintarCapa(jogo, arte),
      corpo: [
        criar('p', 'lema', jogo.lema),
        criar(
          'div',
          'acoes',
          ...acoes.filter(({ discreta }) => !discreta).map(desenharAcao),
          ...painel().seletores.map(seletor),
        ),
        regras(),
      ],
      acoes: acoes.filter(({ discreta }) => discreta),
      fixo: true,
    }),
    regras: ({ acoes }) => ({ id: 'regras', titulo: nome, corpo: [regras()], acoes }),
    pausa: cartaoDaPausa,
    fim: ({ notas, acoes }, { partida }) =>
      cartaoDoDesfecho(jogo, arte, partida.jogo, notas[0], acoes),
  };
}

import type { Arte } from '../arte/Arte';
import type { Acao, Cartao } from '../cartoes/Cartao';
import { desenharAcao } from '../cartoes/desenharCartao';
import { criar } from '../dom/dom';
import type { Apresentacao } from './Apresentacao';
import { explicarJogo } from './cartaoDasRegras';
import type { BotaoAVista } from './listaDeControles';
import { pintarCapa } from './pintarCapa';

/** O que a tela de título oferece. */
export interface Abertura {
  /** O nome do jogo. */
  readonly nome: string;
  /** Os controles. */
  readonly botoes: readonly BotaoAVista[];
  /** O botão principal. */
  readonly jogar: Acao;
  /** Um seletor para cada opção. */
  readonly seletores: readonly HTMLElement[];
  /** Os botões pequenos. */
  readonly outras: readonly Acao[];
}

/** A tela de título de um jogo em tempo real: o menu de um lado, e as regras do outro. */
export function cartaoDeAbertura(
  jogo: Apresentacao<never>,
  arte: Arte,
  { nome, botoes, jogar, seletores, outras }: Abertura,
): Cartao {
  return {
    id: 'abertura',
    titulo: nome,
    enfeite: pintarCapa(jogo.pintarCapa, arte),
    corpo: [
      criar('p', 'lema', jogo.lema),
      criar('div', 'acoes', desenharAcao(jogar), ...seletores),
      explicarJogo(jogo, arte, botoes),
    ],
    acoes: outras,
    fixo: true,
  };
}

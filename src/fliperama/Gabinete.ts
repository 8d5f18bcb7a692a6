import type { Newable } from 'inversify';
import type { Botao } from '../../controller/fliperama/Botao';
import type { Escolhas } from '../../controller/fliperama/OpcaoDoJogo';
import type { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';
import type { Arte } from '../../view/comum/arte/Arte';
import type { Acao, Cartao } from '../../view/comum/cartoes/Cartao';
import type { Apresentacao } from '../../view/comum/fliperama/Apresentacao';
import type { Musica } from '../../view/comum/som/Som';
import type { Cartucho } from './Cartucho';

/** O que conta como recorde. Há um para cada combinação de opções; arquivo avulso não tem. */
export interface Recorde<J> {
  /** O que se mede, no singular e no plural: `['ponto', 'pontos']`. */
  readonly unidade: readonly [string, string];
  /** Se é melhor ter mais, como pontos, ou menos, como passos. */
  readonly melhor: 'maior' | 'menor';
  /** A marca de uma partida que acabou, ou `undefined` se ela não concorre. */
  medir(jogo: J): number | undefined;
}

/** O que um cartão próprio do jogo recebe para fazer o seu serviço. */
export interface Preparo {
  /** Os sprites do jogo. */
  readonly arte: Arte;
  /** O que já foi escolhido. */
  readonly escolhas: Escolhas;
  /** O botão que desiste e volta ao título. */
  readonly voltar: Acao;
  /** Começa a partida, trocando estas escolhas. */
  comecar(escolhas: Escolhas): void;
}

/**
 * O que um cartucho precisa para aparecer na página: a tela, os botões e o som. É o que cada
 * `src/ID/gabinete.ts` exporta, com o nome `gabinete`.
 */
export interface Gabinete<J extends JogoEmTempoReal = JogoEmTempoReal> extends Apresentacao<J> {
  /** O jogo. */
  readonly cartucho: Cartucho<J>;
  /** O lugar na estante: os menores vêm antes. */
  readonly ordem: number;
  /** Classes `@injectable` criadas a cada partida: a `CenaEmTempoReal` e quem mais a observar. */
  readonly observadores: readonly Newable[];
  /** Os botões de uma partida com estas escolhas. */
  botoes(escolhas: Escolhas): readonly Botao[];
  /** Se há um "3, 2, 1" antes de começar e ao sair da pausa. Se faltar, há. */
  readonly contagem?: boolean;
  /** O que toca, sem parar, enquanto o relógio anda. */
  readonly musica?: Musica;
  /** O que conta como recorde. */
  readonly recorde?: Recorde<J>;
  /** O id da opção cujos valores são fases: vencer uma abre a seguinte. */
  readonly fases?: string;
  /** Escolhas que, na página, valem no lugar dos padrões do cartucho. */
  readonly padroes?: Escolhas;
  /** Um cartão entre o título e a partida, onde se decidem as opções `oculta`s. */
  preparar?(preparo: Preparo): Cartao;
}

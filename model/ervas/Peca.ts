import { Entidade } from '../nucleo/Entidade';
import type { Posicao } from '../nucleo/Posicao';
import type { ErvasEPeste } from './ErvasEPeste';

/**
 * O papel de uma peça. Um mapa precisa de um `jogador`, de uma `erva` e de uma `saida`; a saída só
 * abre quando não resta nenhuma `erva`.
 */
export type Papel = 'jogador' | 'erva' | 'saida' | 'perigo' | 'outro';

/** Tudo o que fica sobre o chão do jardim. Cada subclasse escreve só os ganchos de que precisa. */
export abstract class Peca extends Entidade {
  /** O que ela é para as regras e para o leitor de mapas. */
  abstract readonly papel: Papel;
  /** Se as nuvens dão meia-volta ao topar com ela. */
  readonly barraNuvens: boolean = false;
  /** Para que lado ela olha. */
  rumo: 'leste' | 'oeste' = 'leste';

  /** A partida vai começar, e todas as peças já estão no lugar. */
  aoComecar?(jogo: ErvasEPeste): void;

  /** A casa em que ela pretende entrar no próximo tique. A tela põe ali um aviso. */
  proximaCasa?(jogo: ErvasEPeste): Posicao | undefined;

  /** O relógio bateu. */
  aoTique?(jogo: ErvasEPeste): void;

  /** Ela e a curandeira estão na mesma casa, não importa quem chegou por último. */
  aoEncontrar?(jogo: ErvasEPeste): void;

  /** Uma erva acabou de ser colhida, em qualquer ponto do jardim. */
  aposColheita?(jogo: ErvasEPeste): void;
}

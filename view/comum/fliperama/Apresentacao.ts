import type { Jogo } from '../../../model/nucleo/Jogo';
import type { Observada } from '../../Observada';
import type { Arte } from '../arte/Arte';

/** Os quadros de um sprite, como a `Arte` os entrega. */
export type Quadros = readonly HTMLCanvasElement[];

/** Um número do placar. */
export interface Marcador {
  /** O que ele conta: "Pontos". */
  readonly nome: string;
  /** Quanto. */
  readonly valor: number | string;
  /** Um desenho ao lado. */
  readonly figura?: Quadros;
}

/** O que o cartão do fim conta, além do placar. */
export interface Desfecho {
  /** Se faltar, é "Vitória!" ou "Fim de jogo". */
  readonly titulo?: string;
  /** O que aconteceu. */
  readonly frase: string;
  /** Os desenhos acima do título. */
  readonly figuras: readonly Quadros[];
}

/** A largura e a altura da capa de um jogo, em pixels: seis casas por cinco. */
export const CAPA = { largura: 96, altura: 80 } as const;

/** Como um jogo aparece na estante. */
export interface Capa {
  /** Uma frase curta, que dá vontade de jogar. */
  readonly lema: string;
  /** O original em que ele se inspira, para os créditos. */
  readonly credito?: string;
  /** Pinta a capa, em uma tela do tamanho de {@link CAPA}. */
  pintarCapa(tela: CanvasRenderingContext2D, arte: Arte): void;
}

/** As palavras e as figuras com que um jogo se mostra fora da cena. */
export interface Apresentacao<J extends Jogo> extends Capa {
  /** A história, se houver, em um parágrafo. */
  readonly historia?: string;
  /** Três ou quatro regras, cada uma com o id de um sprite e, se preciso, a pose: `retrato/tonta`. */
  readonly regras: readonly (readonly [sprite: string, texto: string])[];
  /** O que o placar mostra agora. É chamado a cada tique; a página só muda se algo mudou. */
  placar(jogo: J, arte: Arte): readonly Marcador[];
  /** Conta ao leitor de tela os lances que importam. A partida não espera: poucas palavras. */
  anunciar?(partida: Observada<J>, dizer: (frase: string) => void): void;
  /** O que dizer de uma partida que acabou. */
  desfecho(jogo: J, arte: Arte): Desfecho;
}

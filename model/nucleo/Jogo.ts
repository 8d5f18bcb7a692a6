import type { Comando } from './Comando';

/** Como está a partida. */
export type Situacao = 'jogando' | 'vitoria' | 'derrota';

/** Um acontecimento que espera o fim da jogada para ser publicado. */
export interface Anuncio {
  /** O nome do evento. */
  readonly tipo: string;
  /** Os detalhes. */
  readonly dados: unknown;
}

/** Uma entidade, como aparece para outros programas. */
export interface ResumoDeEntidade {
  /** O id da ficha. */
  readonly tipo: string;
  /** A coluna. */
  readonly x: number;
  /** A linha. */
  readonly y: number;
  /** A vida, se for uma criatura. */
  readonly vida?: number;
  /** O tamanho da pilha, se for um item. */
  readonly quantidade?: number;
}

/** O estado de um jogo, como aparece para outros programas (`wumboss jogar --json`). */
export interface Resumo {
  /** Qual é o jogo. */
  readonly jogo: string;
  /** Como está a partida. */
  readonly situacao: Situacao;
  /** Quantos turnos, ou tiques, já passaram. */
  readonly turno: number;
  /** Tudo o que há em cena, menos o terreno. */
  readonly entidades: readonly ResumoDeEntidade[];
}

/**
 * As regras de um jogo. Ele recebe comandos, muda o próprio estado e anuncia o que aconteceu, sem
 * saber se alguém está olhando.
 *
 * @typeParam Eventos - O nome de cada evento do jogo, com o formato dos seus dados.
 */
export abstract class Jogo<Eventos = unknown> {
  /** Só existe para o compilador: é daqui que a `Partida` tira os tipos dos eventos. */
  declare readonly eventos: Eventos;
  /** Como está a partida. Depois da vitória ou da derrota, nada mais se mexe. */
  situacao: Situacao = 'jogando';
  /** Quantos turnos, ou tiques, já passaram. */
  turno = 0;
  private readonly anuncios: Anuncio[] = [];

  /** Aplica um comando e diz se ele mudou algo. Se as regras o proíbem, lança `JogadaRecusada`. */
  abstract executar(comando: Comando): boolean;

  /** O estado em dados simples. */
  abstract resumir(): Resumo;

  /** Passa um tique do relógio e diz se algo mudou. Em um jogo de turnos, o tempo não passa só. */
  avancar(): boolean {
    return false;
  }

  /** Decide a partida. O primeiro resultado é o que vale. */
  terminar(situacao: 'vitoria' | 'derrota'): void {
    if (this.situacao === 'jogando') this.situacao = situacao;
  }

  /** Anota um acontecimento. Os observadores só saberão dele com a jogada completa. */
  anunciar<Tipo extends keyof Eventos & string>(tipo: Tipo, dados: Eventos[Tipo]): void {
    this.anuncios.push({ tipo, dados });
  }

  /** Entrega os anúncios pendentes e esvazia a fila. */
  recolherAnuncios(): Anuncio[] {
    return this.anuncios.splice(0);
  }
}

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
  private anuncios: Anuncio[] = [];

  /** Aplica um comando e diz se ele mudou algo. Se as regras o proíbem, lança `JogadaRecusada`. */
  abstract executar(comando: Comando): boolean;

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
    const pendentes = this.anuncios;
    this.anuncios = [];
    return pendentes;
  }
}

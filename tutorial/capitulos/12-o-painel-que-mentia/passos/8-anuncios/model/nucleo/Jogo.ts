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
 * As regras de um jogo. Ele muda o próprio estado e anuncia o que aconteceu, sem
 * saber se alguém está olhando.
 */
export abstract class Jogo {
  /** Como está a partida. Depois da vitória ou da derrota, nada mais se mexe. */
  situacao: Situacao = 'jogando';
  /** Quantos turnos, ou tiques, já passaram. */
  turno = 0;
  private anuncios: Anuncio[] = [];

  /** Decide a partida. O primeiro resultado é o que vale. */
  terminar(situacao: 'vitoria' | 'derrota'): void {
    if (this.situacao === 'jogando') this.situacao = situacao;
  }

  /** Anota um acontecimento. Os observadores só saberão dele com a jogada completa. */
  anunciar(tipo: string, dados: unknown): void {
    this.anuncios.push({ tipo, dados });
  }

  /** Entrega os anúncios pendentes e esvazia a fila. */
  recolherAnuncios(): Anuncio[] {
    const pendentes = this.anuncios;
    this.anuncios = [];
    return pendentes;
  }
}

/** Como está a partida. */
export type Situacao = 'jogando' | 'vitoria' | 'derrota';

/**
 * As regras de um jogo. Ele muda o próprio estado e anuncia o que aconteceu, sem
 * saber se alguém está olhando.
 */
export abstract class Jogo {
  /** Como está a partida. Depois da vitória ou da derrota, nada mais se mexe. */
  situacao: Situacao = 'jogando';
  /** Quantos turnos, ou tiques, já passaram. */
  turno = 0;

  /** Decide a partida. O primeiro resultado é o que vale. */
  terminar(situacao: 'vitoria' | 'derrota'): void {
    if (this.situacao === 'jogando') this.situacao = situacao;
  }
}

import { Modificador } from './Modificador';

/** Um estado que passa com o tempo, como estar envenenado. */
export abstract class Efeito extends Modificador {
  /** Distingue os efeitos das outras peças do jogo. */
  readonly categoria = 'efeito';
  /** Quantos turnos ele dura. */
  abstract readonly duracao: number;
  private turnosPassados = 0;

  /** Quantos turnos faltam para ele acabar. */
  get turnosRestantes(): number {
    return this.duracao - this.turnosPassados;
  }

  /** Conta mais um turno. */
  envelhecer(): void {
    this.turnosPassados++;
  }
}

import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Cronometro, SEGUNDO } from '../../Cronometro';
import { Fantasma } from '../../Fantasma';
import type { Jogador } from '../../Jogador';
import type { PacGo } from '../../PacGo';

/** Anda dormindo, mas de vez em quando acorda de mau humor. */
export class Sonambulo extends Fantasma {
  static readonly ficha: Ficha = { id: 'fantasma-sonambulo', nome: 'Sonâmbulo', emoji: '😴' };

  private acordado = false;
  private readonly despertador = new Cronometro();

  /** Começa com cinco segundos de sono pela frente. */
  constructor() {
    super();
    this.despertador.ligar(5 * SEGUNDO);
  }

  /** Quando o despertador toca, troca de estado e o liga de novo. */
  override passarTempo(jogo: PacGo): void {
    super.passarTempo(jogo);
    if (!this.despertador.passar()) return;
    this.acordado = !this.acordado;
    this.despertador.ligar((this.acordado ? 3 : 5) * SEGUNDO);
  }

  /** Dormindo, não tem alvo. */
  escolherAlvo(presa: Jogador): Posicao | undefined {
    return this.acordado ? presa.posicao : undefined;
  }
}

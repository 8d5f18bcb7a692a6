import type { Submundo } from '../../model/wumboss/Submundo';
import type { Arte } from '../arte/Arte';
import { criar, preencher, regiao } from './dom';
import { coracoes, mochila } from './pecas';

/** Mostra como está o herói. */
export class PainelDeStatus {
  private readonly painel = regiao('status');

  /**
   * @param jogo - O que mostrar.
   * @param arte - De onde vêm as figuras.
   */
  constructor(
    private readonly jogo: Submundo,
    private readonly arte: Arte,
  ) {}

  /** Refaz o painel inteiro. */
  desenhar(): void {
    const { arte, painel } = this;
    const { heroi, turno } = this.jogo;
    preencher(
      painel,
      coracoes(arte, heroi.vida, heroi.vidaMaxima),
      criar('p', '', `Turno ${turno}, ataque ${heroi.ataqueTotal}, defesa ${heroi.defesaTotal}`),
      mochila(arte, heroi.mochila),
    );
  }
}

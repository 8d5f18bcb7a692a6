import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import type { Arte } from '../arte/Arte';
import { criar, preencher, regiao } from './dom';
import { coracoes, mochila } from './pecas';

/** Mostra como está o herói. */
export class PainelDeStatus {
  private readonly painel = regiao('status');

  /**
   * @param partida - O que observar.
   * @param arte - De onde vêm as figuras.
   */
  constructor(
    private readonly partida: PartidaDoSubmundo,
    private readonly arte: Arte,
  ) {
    partida.observar('mudou', () => this.desenhar());
  }

  private desenhar(): void {
    const { arte, painel } = this;
    const { heroi, turno } = this.partida.jogo;
    preencher(
      painel,
      coracoes(arte, heroi.vida, heroi.vidaMaxima),
      criar('p', '', `Turno ${turno}, ataque ${heroi.ataqueTotal}, defesa ${heroi.defesaTotal}`),
      mochila(arte, heroi.mochila, heroi.arma),
    );
  }
}

import { inject, injectable } from 'inversify';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { Arte } from '../arte/Arte';
import { PARTIDA } from '../tokens';
import { criar, preencher, regiao } from './dom';
import { coracoes, mochila } from './pecas';

/** Mostra como está o herói. */
@injectable()
export class PainelDeStatus {
  private readonly painel = regiao('status');

  /**
   * @param partida - O que observar.
   * @param arte - De onde vêm as figuras.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaDoSubmundo,
    @inject(Arte) private readonly arte: Arte,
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

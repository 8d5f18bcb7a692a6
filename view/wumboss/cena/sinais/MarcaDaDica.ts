import { inject, injectable } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import { LADO } from '../../../comum/arte/Arte';
import { CORES } from '../../../comum/arte/cores';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import { PARTIDA } from '../../../tokens';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe, Z } from '../medidas';

/** Acende a casa de que uma dica fala, até a próxima jogada. */
@injectable()
export class MarcaDaDica extends Camada {
  private casa: Posicao | undefined;

  /**
   * @param partida - Quem avisa que a dica ficou velha.
   * @param cena - Onde a marca aparece.
   */
  constructor(
    @inject(PARTIDA) partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    super(cena, Z.sinais - 0.5);
    partida.observar('pediu', () => this.marcar(undefined));
    partida.observar('restaurou', () => this.marcar(undefined));
  }

  /** Põe a marca em uma casa ou, sem uma, a tira. */
  marcar(casa: Posicao | undefined): void {
    if (casa !== this.casa) this.cena.motor.sono.acordar();
    this.casa = casa;
  }

  /** Pinta a casa de verde, e a emoldura. */
  protected desenhar(pincel: Pincel): void {
    const { casa } = this;
    if (!casa) return;
    const lado = LADO + 2 * (this.cena.motor.sono.respiros % 2);
    pincel.retangulo(casa.x * LADO, casa.y * LADO, LADO, LADO, CORES.limao, 0.35);
    pincel.cantos(centroDe(casa), lado + 2, CORES.contorno);
    pincel.cantos(centroDe(casa), lado, CORES.limao);
  }
}

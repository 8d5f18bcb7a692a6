import { inject, injectable } from 'inversify';
import { LADO } from '../../../comum/arte/Arte';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';
import { pintarTerreno } from './ladrilhos';

/** O terreno que o herói conhece, pintado em uma imagem só. */
@injectable()
export class Piso extends Camada {
  // Uma pintura para cada quadro de animação, guardada até o jogo mudar.
  private pinturas: HTMLCanvasElement[] = [];

  /**
   * @param partida - De onde vem a sala.
   * @param cena - Onde ela aparece.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    super(cena, Z.terreno);
    partida.observar('mudou', () => (this.pinturas = []));
  }

  /** A sala inteira, no quadro de agora. O desconhecido fica transparente. */
  get imagem(): HTMLCanvasElement {
    const quadro = this.cena.motor.sono.respiros % 2;
    return (this.pinturas[quadro] ??= this.pintar(quadro));
  }

  /** Põe a pintura na cena. */
  protected desenhar(pincel: Pincel): void {
    pincel.colar(this.imagem, { x: 0, y: 0 });
  }

  private pintar(quadro: number): HTMLCanvasElement {
    const { jogo } = this.partida;
    const { largura, altura, valores } = jogo.sala.celulas;
    const tela = this.cena.motor.rascunho(`piso ${quadro}`, largura * LADO, altura * LADO);
    for (const { posicao } of valores) pintarTerreno(tela, posicao, jogo, this.cena.arte, quadro);
    return tela.canvas;
  }
}

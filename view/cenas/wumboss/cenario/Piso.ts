import { inject, injectable } from 'inversify';
import type { Celula } from '../../../../model/wumboss/Celula';
import type { PartidaDoSubmundo } from '../../../../model/wumboss/Submundo';
import { LADO } from '../../../arte/Arte';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../motor/Camada';
import type { Pincel } from '../../motor/Pincel';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';
import { embaralhar, ladrilhosDe } from './ladrilhos';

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
    @inject(PARTIDA) private readonly partida: PartidaDoSubmundo,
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
    for (const celula of valores) {
      const { x, y } = celula.posicao;
      const fase = quadro + embaralhar(celula.posicao, 0);
      ladrilhosDe(celula.posicao, jogo, this.cena.arte).forEach((quadros, andar) => {
        const imagem = quadros[fase % quadros.length];
        if (imagem) tela.drawImage(imagem, x * LADO, y * LADO);
        if (andar === 0) this.sombrear(tela, celula);
      });
    }
    return tela.canvas;
  }

  /** Dá relevo ao chão: um xadrez leve, que ajuda a contar os passos, e a sombra das paredes. */
  private sombrear(tela: CanvasRenderingContext2D, { posicao, terreno }: Celula): void {
    if (terreno.solido && !terreno.oculto) return;
    const { sala, visao } = this.partida.jogo;
    const { x, y } = posicao;
    const fazSombra = (casa: Celula['posicao']): boolean =>
      visao.conhece(casa) && sala.celula(casa).terreno.solido && !sala.celula(casa).terreno.oculto;

    tela.fillStyle = `rgba(170, 160, 160, ${(x + y) % 2 === 0 ? 0.1 : 0.135})`;
    tela.fillRect(x * LADO, y * LADO, LADO, LADO);
    tela.fillStyle = 'rgba(13, 10, 20, 0.35)';
    if (fazSombra({ x, y: y - 1 })) tela.fillRect(x * LADO, y * LADO, LADO, 3);
    if (fazSombra({ x: x - 1, y })) tela.fillRect(x * LADO, y * LADO, 2, LADO);
  }
}

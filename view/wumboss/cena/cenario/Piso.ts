import { inject, injectable } from 'inversify';
import type { Sala } from '../../../../model/wumboss/Sala';
import type { Terreno } from '../../../../model/wumboss/Terreno';
import { poseDe } from '../../../comum/arte/poseDe';
import { LADO } from '../../../comum/arte/Arte';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';
import { pintarTerreno } from './ladrilhos';

/** Uma sala pintada, e como estava cada casa conhecida. */
interface Pintura {
  readonly sala: Sala;
  readonly tela: CanvasRenderingContext2D;
  readonly casas: readonly (string | undefined)[];
}

/** O terreno que o herói conhece, pintado em uma imagem só. */
@injectable()
export class Piso extends Camada {
  // Uma pintura para cada quadro de animação, e os quadros já retocados desde a última jogada.
  private readonly pinturas: Pintura[] = [];
  private readonly emDia = new Set<number>();

  /**
   * @param partida - De onde vem a sala.
   * @param cena - Onde ela aparece.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    super(cena, Z.terreno);
    partida.observar('mudou', () => this.emDia.clear());
  }

  /** A sala inteira, no quadro de agora. O desconhecido fica transparente. */
  get imagem(): HTMLCanvasElement {
    const quadro = this.cena.motor.sono.respiros % 2;
    const pronta = this.emDia.has(quadro) ? this.pinturas[quadro] : undefined;
    return (pronta ?? this.retocar(quadro)).tela.canvas;
  }

  /** Põe a pintura na cena. */
  protected desenhar(pincel: Pincel): void {
    pincel.colar(this.imagem, { x: 0, y: 0 });
  }

  /** Pinta só as casas que mudaram, e as vizinhas, porque o desenho de uma depende das outras. */
  private retocar(quadro: number): Pintura {
    const { jogo } = this.partida;
    const { largura, valores } = jogo.sala.celulas;
    const anterior = this.pinturas[quadro];
    const { tela, casas: antes } = anterior?.sala === jogo.sala ? anterior : this.emBranco(quadro);
    const casas = valores.map(({ posicao, terreno }) =>
      jogo.visao.conhece(posicao) ? aparencia(terreno) : undefined,
    );
    const mudou = (i: number): boolean => casas[i] !== antes[i];
    // No fim de uma fileira, a conta pega também o começo da outra: é só uma casa pintada à toa.
    const emVolta = [-largura, 0, largura].flatMap((fileira) => [
      fileira - 1,
      fileira,
      fileira + 1,
    ]);
    for (const [i, { posicao }] of valores.entries()) {
      if (!emVolta.some((passo) => mudou(i + passo))) continue;
      tela.clearRect(posicao.x * LADO, posicao.y * LADO, LADO, LADO);
      pintarTerreno(tela, posicao, jogo, this.cena.arte, quadro);
    }
    this.cena.motor.renovar(tela.canvas);
    this.emDia.add(quadro);
    return (this.pinturas[quadro] = { sala: jogo.sala, tela, casas });
  }

  private emBranco(quadro: number): Pintura {
    const { sala } = this.partida.jogo;
    const { largura, altura } = sala.celulas;
    const tela = this.cena.motor.rascunho(`piso ${quadro}`, largura * LADO, altura * LADO);
    return { sala, tela, casas: [] };
  }
}

function aparencia(terreno: Terreno): string {
  return `${terreno.tipo} ${poseDe(terreno)} ${terreno.oculto} ${terreno.solido}`;
}

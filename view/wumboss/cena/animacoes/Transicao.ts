import type { Engine, Vector } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Sala } from '../../../../model/wumboss/Sala';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import { movimentoReduzido } from '../../../comum/motor/movimentoReduzido';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { Enquadramento } from '../cenario/Enquadramento';
import { Luz } from '../cenario/Luz';
import { centroDe, Z } from '../medidas';
import { Animador } from './Animador';
import { onda } from '../../../comum/motor/efeitos';
import { Passos } from './Passos';

const DURACAO = 520;

/**
 * A troca de sala. Um retrato da sala antiga fica encostado na nova, porta com porta, e vai se
 * apagando enquanto o herói e a câmera passam de uma para a outra.
 */
@injectable()
export class Transicao extends Camada {
  private numero: number;
  private ultimoPasso: Posicao | undefined;
  private retrato: { imagem: HTMLCanvasElement; canto: Vector; resta: number } | undefined;

  /**
   * @param partida - Quem conta que o herói mudou de sala.
   * @param cena - Onde o retrato aparece.
   * @param luz - Quem tem a última imagem da sala antiga.
   * @param passos - Quem leva o herói.
   * @param camera - Quem vai atrás dele.
   * @param animador - Quem mostra onde ele caiu, se não veio por uma porta.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Luz) private readonly luz: Luz,
    @inject(Passos) private readonly passos: Passos,
    @inject(Enquadramento) private readonly camera: Enquadramento,
    @inject(Animador) private readonly animador: Animador,
  ) {
    super(cena, Z.terreno - 1);
    this.numero = partida.jogo.sala.numero;
    partida.observar('andou', ({ criatura, para }) => {
      if (criatura === partida.jogo.heroi) this.ultimoPasso = para;
    });
    partida.observar('entrou', ({ sala }) => this.atravessar(sala));
    partida.observar('restaurou', () => (this.retrato = undefined));
    partida.observar('mudou', () => (this.numero = partida.jogo.sala.numero));
  }

  /** Apaga o retrato aos poucos. */
  override onPreUpdate(_engine: Engine, passou: number): void {
    if (!this.retrato) return;
    this.retrato.resta -= passou;
    if (this.retrato.resta <= 0) this.retrato = undefined;
    this.cena.motor.sono.acordar();
  }

  /** Desenha o que resta do retrato. */
  protected desenhar(pincel: Pincel): void {
    const { retrato } = this;
    if (retrato) pincel.colar(retrato.imagem, retrato.canto, (1.5 * retrato.resta) / DURACAO);
  }

  private atravessar(sala: Sala): void {
    const { caverna, heroi } = this.partida.jogo;
    const { x, y } = this.ultimoPasso ?? { x: -1, y: -1 };
    const saida = caverna
      .sala(this.numero)
      .passagens.find(({ posicao }) => posicao.x === x && posicao.y === y);
    const entrada = sala.passagens.find(({ destino }) => destino === this.numero);
    this.retrato = undefined;
    if (!saida || !entrada || movimentoReduzido()) {
      this.passos.parar();
      this.camera.cortar();
      return this.animador.tocar(onda(centroDe(heroi.posicao), 14));
    }

    const canto = centroDe(entrada.posicao).sub(centroDe(saida.posicao));
    this.passos.deslocar(canto);
    this.passos.andar(heroi.id, entrada.posicao, heroi.posicao);
    this.camera.deslocar(canto);
    const imagem = this.luz.retratar();
    if (imagem) this.retrato = { imagem, canto, resta: DURACAO };
  }
}

import { Actor, vec, Vector, type Engine } from 'excalibur';
import { inject, injectable } from 'inversify';
import { LADO } from '../../../comum/arte/Arte';
import { PARTIDA } from '../../../tokens';
import { movimentoReduzido } from '../../../comum/motor/movimentoReduzido';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe } from '../medidas';
import { escolherEscala, focar } from './enquadrar';

/** Em quantos milissegundos a câmera vence dois terços do caminho. */
const PRESSA = 75;
const DURACAO_DO_TREMOR = 260;

/** Quem opera a câmera: escolhe a ampliação, segue o herói e treme quando algo pesado cai. */
@injectable()
export class Enquadramento extends Actor {
  private foco: Vector | undefined;
  private forca = 0;
  private tremor = 0;

  /**
   * @param partida - De onde vêm a sala e o herói.
   * @param cena - A dona da câmera.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
  ) {
    super();
    cena.add(this);
    partida.observar('restaurou', () => this.cortar());
  }

  /** Vai direto ao novo foco, sem deslizar até ele. */
  cortar(): void {
    this.foco = undefined;
  }

  /** Leva a câmera junto quando as coordenadas mudam, na troca de sala. */
  deslocar(quanto: Vector): void {
    this.foco = this.foco?.add(quanto);
  }

  /** Sacode a imagem em até `forca` pixels. */
  tremer(forca: number): void {
    if (movimentoReduzido()) return;
    this.forca = this.tremor > 0 ? Math.max(this.forca, forca) : forca;
    this.tremor = DURACAO_DO_TREMOR;
  }

  /** Aproxima a câmera do foco, um pouco a cada quadro. */
  override onPostUpdate({ screen }: Engine, passou: number): void {
    const { motor, camera, elenco } = this.cena;
    const { heroi, sala } = this.partida.jogo;
    motor.ampliar(escolherEscala(motor.area, sala.celulas, devicePixelRatio));

    const { x, y } = elenco.get(heroi.id)?.pos ?? centroDe(heroi.posicao);
    const alvo = vec(
      focar(x, sala.celulas.largura * LADO, screen.resolution.width),
      focar(y, sala.celulas.altura * LADO, screen.resolution.height),
    );
    const falta = this.foco && !movimentoReduzido() ? this.foco.sub(alvo) : Vector.Zero;
    const chegou = falta.magnitude < 0.5;
    this.foco = chegou ? alvo : alvo.add(falta.scale(Math.exp(-passou / PRESSA)));

    this.tremor = Math.max(0, this.tremor - passou);
    const abalo = (this.forca * this.tremor) / DURACAO_DO_TREMOR;
    camera.pos = vec(
      Math.round(this.foco.x + abalo * Math.sin(this.tremor / 11)),
      Math.round(this.foco.y + abalo * Math.cos(this.tremor / 17)),
    );
    if (!chegou || this.tremor > 0) motor.sono.acordar();
  }
}

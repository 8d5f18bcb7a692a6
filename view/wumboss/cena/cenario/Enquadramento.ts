import { Actor, vec, Vector, type Engine } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Tamanho } from '../../../../model/grade/Grade';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import { PARTIDA } from '../../../tokens';
import { movimentoReduzido } from '../../../comum/motor/movimentoReduzido';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe } from '../medidas';
import { cobrir, escolherEscala, focar, type Trecho } from './enquadrar';

/** Em quantos milissegundos a câmera vence dois terços do caminho. */
const PRESSA = 75;
const DURACAO_DO_TREMOR = 260;
/** Um painel que cresce muda o palco em menos que esta fração; girar o celular, em mais. */
const MUDANCA_PEQUENA = 0.2;

/** Um retângulo da sala. */
type Caixa = Readonly<Record<'x' | 'y', Trecho>>;

/** Quem opera a câmera: enquadra o que o herói conhece, vai atrás dele e treme quando algo pesado cai. */
@injectable()
export class Enquadramento extends Actor {
  /** Quanto as coordenadas já andaram, somadas as trocas de sala. */
  deriva = Vector.Zero;
  private plano: { conhecido: Caixa; briga: Caixa; emPaz: boolean } | undefined;
  private lente: { escala: number; area: Tamanho; sala: number } | undefined;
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
    partida.observar('mudou', () => (this.plano = undefined));
  }

  /** Vai direto ao novo foco, sem deslizar até ele. */
  cortar(): void {
    this.foco = undefined;
  }

  /** Leva a câmera junto quando as coordenadas mudam, na troca de sala. */
  deslocar(quanto: Vector): void {
    this.foco = this.foco?.add(quanto);
    this.deriva = this.deriva.add(quanto);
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
    const { heroi } = this.partida.jogo;
    const { conhecido, briga, emPaz } = (this.plano ??= this.planejar());
    motor.ampliar(this.escala(emPaz));

    const { x, y } = elenco.get(heroi.id)?.pos ?? centroDe(heroi.posicao);
    const alvo = vec(
      focar(x, conhecido.x, briga.x, screen.resolution.width),
      focar(y, conhecido.y, briga.y, screen.resolution.height),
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
    // É por este ponto que o Excalibur decide quem ficou fora da tela, e ele só o acertaria depois.
    camera.drawPos = camera.pos.clone();
    if (!chegou || this.tremor > 0) motor.sono.acordar();
  }

  private planejar(): NonNullable<Enquadramento['plano']> {
    const { heroi, sala, visao } = this.partida.jogo;
    const casas = sala.celulas.valores.map(({ posicao }) => posicao);
    const inimigos = visao.inimigos.filter(({ oculto }) => !oculto).map(({ posicao }) => posicao);
    return {
      conhecido: caixaDe([heroi.posicao, ...casas.filter((casa) => visao.conhece(casa))]),
      briga: caixaDe([heroi.posicao, ...inimigos]),
      emPaz: inimigos.length === 0,
    };
  }

  /** Com um inimigo à vista, as casas não mudam de tamanho: o próximo toque erraria o alvo. */
  private escala(emPaz: boolean): number {
    const { heroi, sala } = this.partida.jogo;
    const { area } = this.cena.motor;
    const { lente } = this;
    if (!emPaz && lente?.sala === sala.numero && parecidas(area, lente.area)) return lente.escala;
    const alcance = heroi.temMapa ? Infinity : heroi.visao;
    const escala = escolherEscala(area, sala.celulas, alcance, devicePixelRatio);
    this.lente = { escala, area, sala: sala.numero };
    return escala;
  }
}

function caixaDe(casas: readonly Posicao[]): Caixa {
  return { x: cobrir(casas.map(({ x }) => x)), y: cobrir(casas.map(({ y }) => y)) };
}

function parecidas(uma: Tamanho, outra: Tamanho): boolean {
  const perto = (a: number, b: number): boolean => Math.abs(a - b) < MUDANCA_PEQUENA * b;
  return perto(uma.largura, outra.largura) && perto(uma.altura, outra.altura);
}

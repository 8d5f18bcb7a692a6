// Este arquivo veio pronto. Ele pinta tudo o que não é ator: chão, paredes, barras de vida e escuro.
import { vec, type Scene } from 'excalibur';
import type { Grade } from '../../../model/grade/Grade';
import type { Ficha } from '../../../model/nucleo/Ficha';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO, type Arte } from '../../comum/arte/Arte';
import { posesDaMargem, posesDaParede } from '../../comum/arte/juntar';
import { Camada } from '../../comum/motor/Camada';
import type { Motor } from '../../comum/motor/Motor';
import type { Pincel } from '../../comum/motor/Pincel';
import { centroDe, Z } from './medidas';

/** O que o cenário lê de um jogo. As partes com "?" só chegam nos próximos capítulos. */
interface JogoAPintar {
  readonly sala: { readonly celulas: Grade<CelulaAPintar> };
  readonly visao?: { conhece(casa: Posicao): boolean; enxerga(casa: Posicao): boolean };
}

interface CelulaAPintar {
  readonly posicao: Posicao;
  readonly terreno: string | { readonly ficha: Ficha; readonly pose: string };
  readonly criatura?: {
    readonly vida: number;
    readonly vidaMaxima: number;
    readonly casasAmeacadas?: readonly Posicao[];
  };
}

const SPRITES: Record<string, string> = { P: 'parede', '>': 'saida' };
const ESCURO = '#0d0a14';

/** O fundo da cena. Também aponta a câmera para o meio da sala. */
export class Cenario extends Camada {
  /**
   * @param cena - Onde ele entra.
   * @param jogo - De onde vem a sala.
   */
  constructor(
    private readonly cena: Scene & { readonly motor: Motor; readonly arte: Arte },
    private readonly jogo: JogoAPintar,
  ) {
    super(cena, Z.terreno);
    new Marcas(cena, jogo);
  }

  /** Amplia a sala o quanto couber. */
  override onPreUpdate(): void {
    const { motor, camera } = this.cena;
    const { largura, altura } = this.jogo.sala.celulas;
    const cabe = Math.min(motor.area.largura / largura, motor.area.altura / altura) / LADO;
    motor.ampliar(Math.max(1, Math.floor(cabe)));
    camera.pos = vec((largura * LADO) / 2, (altura * LADO) / 2);
  }

  /** Pinta cada casa conhecida. O que está só na memória fica mais escuro. */
  protected desenhar(pincel: Pincel): void {
    const { sala, visao } = this.jogo;
    for (const celula of sala.celulas.valores) {
      const { x, y } = celula.posicao;
      if (visao && !visao.conhece(celula.posicao)) continue;
      for (const imagem of this.ladrilhos(celula))
        pincel.carimbar(imagem, centroDe(celula.posicao));
      const escuro = visao && !visao.enxerga(celula.posicao) ? 0.6 : ((x + y) % 2) / 10;
      pincel.retangulo(x * LADO, y * LADO, LADO, LADO, ESCURO, escuro);
    }
  }

  private ladrilhos({
    posicao: { x, y },
    terreno,
  }: CelulaAPintar): (HTMLCanvasElement | undefined)[] {
    const { arte, motor } = this.cena;
    const tipoEm = (dx: number, dy: number): string => {
      const ali = this.jogo.sala.celulas.em({ x: x + dx, y: y + dy })?.terreno ?? 'P';
      return typeof ali === 'string' ? (SPRITES[ali] ?? 'chao') : ali.ficha.id;
    };
    const variar = (
      quadros: readonly HTMLCanvasElement[],
      n = x * x + 3 * y * y + x * y,
    ): HTMLCanvasElement | undefined => quadros[n % quadros.length];

    const tipo = tipoEm(0, 0);
    const chao = variar(arte.quadros('chao'));
    if (tipo === 'chao') return [chao];
    if (tipo === 'parede') {
      const poses = posesDaParede((dx, dy) => !['parede', 'passagem'].includes(tipoEm(dx, dy)));
      return poses.map((pose) => variar(arte.quadros(tipo, pose)));
    }
    const quadros =
      typeof terreno === 'string'
        ? arte.quadros(tipo)
        : arte.quadrosDe(terreno.ficha, terreno.pose);
    const margens = posesDaMargem((dx, dy) => tipoEm(dx, dy) !== tipo);
    return [
      chao,
      variar(quadros, motor.sono.respiros + x + y),
      ...margens.map((pose) => arte.quadros(tipo, pose)[0]),
    ];
  }
}

/** O que vai por cima dos atores: a vida de quem está ferido e as casas ameaçadas. */
class Marcas extends Camada {
  constructor(
    cena: Scene,
    private readonly jogo: JogoAPintar,
  ) {
    super(cena, Z.sinais);
  }

  protected desenhar(pincel: Pincel): void {
    const { sala, visao } = this.jogo;
    for (const { posicao, criatura } of sala.celulas.valores) {
      if (!criatura || (visao && !visao.enxerga(posicao))) continue;
      for (const casa of criatura.casasAmeacadas ?? [])
        pincel.cantos(centroDe(casa), LADO, '#e8434f');
      if (criatura.vida === criatura.vidaMaxima) continue;
      const [x, y] = [posicao.x * LADO + 1, posicao.y * LADO - 3];
      pincel.retangulo(x, y, 14, 3, ESCURO);
      pincel.retangulo(
        x + 1,
        y + 1,
        Math.ceil((12 * criatura.vida) / criatura.vidaMaxima),
        1,
        '#e8434f',
      );
    }
  }
}

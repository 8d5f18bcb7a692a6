import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Personagem } from '../../../model/pacgo/Personagem';

const PASSOS = { norte: [0, -1], leste: [1, 0], sul: [0, 1], oeste: [-1, 0] } as const;

/** No modelo, um personagem pula de casa em casa. Na tela, ele desliza de uma até a outra. */
export class Deslize {
  /** Se o desenho olha para a esquerda. Subir e descer não mudam o lado. */
  espelhado = false;
  private casa: Posicao;
  private passo = { dx: 0, dy: 0, inicio: 0, tiques: 1 };

  /** @param personagem - Quem acompanhar. */
  constructor(private readonly personagem: Personagem) {
    this.casa = personagem.posicao;
  }

  /** Confere se ele mudou de casa neste tique. */
  acompanhar(tique: number): void {
    const { posicao, rumo, tiquesPorPasso } = this.personagem;
    if (posicao === this.casa) return;
    this.casa = posicao;
    // Quem mudou de casa sem ter rumo não andou: reapareceu.
    const [dx, dy] = rumo ? PASSOS[rumo] : [0, 0];
    this.passo = { dx, dy, inicio: tique, tiques: tiquesPorPasso };
    if (dx !== 0) this.espelhado = dx < 0;
  }

  /** Quanto falta do passo, de 1 a 0, em um instante contado em tiques. */
  falta(instante: number): number {
    const { dx, dy, inicio, tiques } = this.passo;
    return dx === 0 && dy === 0 ? 0 : Math.max(0, 1 - (instante - inicio) / tiques);
  }

  /** Onde ele aparece, em casas. Quem atravessa a borda vem de fora do labirinto. */
  onde(instante: number): Posicao {
    const falta = this.falta(instante);
    return { x: this.casa.x - this.passo.dx * falta, y: this.casa.y - this.passo.dy * falta };
  }
}

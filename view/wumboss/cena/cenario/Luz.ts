import { inject, injectable } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import { LADO } from '../../../comum/arte/Arte';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe, Z } from '../medidas';
import { iluminar } from './iluminar';
import { apareceNaSala, pintarMascara } from './mascara';
import { Piso } from './Piso';

/** Quantos pixels a chama cresce a cada respiro. */
const TREMULAR = [0, 2, 1, 3, 0, 1, 3];

/** Mostra o piso à luz da tocha: quente perto do herói, frio onde só a memória alcança. */
@injectable()
export class Luz extends Camada {
  /** A sala iluminada, como apareceu no último quadro. */
  imagem: HTMLCanvasElement | undefined;
  private mascaras: Record<'conhecido' | 'visto' | 'percurso', HTMLCanvasElement> | undefined;
  // O que o herói viu desde que saiu do lugar: o desenho dele ainda está passando por lá.
  private percurso = new Set<string>();
  private visto = new Set<string>();
  private ultima = '';

  /**
   * @param partida - Quem sabe o que o herói vê.
   * @param cena - Onde a luz aparece.
   * @param piso - O que ela ilumina.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Piso) private readonly piso: Piso,
  ) {
    super(cena, Z.terreno);
    piso.graphics.isVisible = false;
    partida.observar('entrou', () => this.percurso.clear());
    partida.observar('restaurou', () => this.percurso.clear());
    partida.observar('mudou', () => this.olhar());
  }

  /** Refaz a iluminação, se algo mudou, e a põe na cena. */
  protected desenhar(pincel: Pincel): void {
    const { heroi } = this.partida.jogo;
    const destino = centroDe(heroi.posicao);
    const centro = this.cena.elenco.get(heroi.id)?.pos ?? destino;
    const { respiros } = this.cena.motor.sono;
    const agora = `${centro.x} ${centro.y} ${respiros}`;

    if (!this.mascaras || agora !== this.ultima) {
      this.ultima = agora;
      const { conhecido, visto, percurso } = (this.mascaras ??= this.mascarar());
      const tela = this.rascunho('luz');
      tela.drawImage(visto, 0, 0);
      tela.globalAlpha = Math.min(1, centro.distance(destino) / LADO);
      tela.drawImage(percurso, 0, 0);
      const raio =
        (Math.max(0, heroi.visao) + 0.55) * LADO + (TREMULAR[respiros % TREMULAR.length] ?? 0);
      iluminar(tela, { terreno: this.piso.imagem, conhecido, centro, raio });
      this.imagem = tela.canvas;
    }
    if (centro.equals(destino)) this.percurso = new Set(this.visto);
    if (this.imagem) pincel.colar(this.imagem, { x: 0, y: 0 });
  }

  private olhar(): void {
    const { sala, visao } = this.partida.jogo;
    const casas = sala.celulas.valores.map(({ posicao }) => posicao);
    this.visto = new Set(casas.filter((casa) => visao.enxerga(casa)).map(chave));
    for (const casa of this.visto) this.percurso.add(casa);
    this.mascaras = undefined;
  }

  private mascarar(): NonNullable<Luz['mascaras']> {
    const { sala } = this.partida.jogo;
    const mascara = (nome: string, escolhida: (casa: Posicao) => boolean): HTMLCanvasElement => {
      const tela = this.rascunho(nome);
      pintarMascara(tela, sala, escolhida);
      // As portas ficam na beira da sala, mas não podem sumir junto com a parede.
      tela.fillStyle = 'rgba(255, 255, 255, 0.6)';
      for (const { posicao } of [...sala.passagens, ...sala.saidas]) {
        if (!escolhida(posicao)) continue;
        const [x, y] = [posicao.x * LADO, posicao.y * LADO];
        tela.fillRect(x, y + 3, LADO, LADO - 3);
        tela.fillRect(x + 3, y, LADO - 6, LADO);
      }
      return tela.canvas;
    };
    return {
      conhecido: mascara('conhecido', (casa) => apareceNaSala(casa, this.partida.jogo)),
      visto: mascara('visto', (casa) => this.visto.has(chave(casa))),
      percurso: mascara('percurso', (casa) => this.percurso.has(chave(casa))),
    };
  }

  private rascunho(nome: string): CanvasRenderingContext2D {
    const { largura, altura } = this.partida.jogo.sala.celulas;
    return this.cena.motor.rascunho(nome, largura * LADO, altura * LADO);
  }
}

function chave({ x, y }: Posicao): string {
  return `${x},${y}`;
}

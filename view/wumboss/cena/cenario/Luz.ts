import { inject, injectable } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import { LADO } from '../../../comum/arte/Arte';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe, Z } from '../medidas';
import { moldeDaCasa } from './beiradas';
import { halo } from './halo';
import { Piso } from './Piso';

/** O raio, em pixels. Mais longe que isto, o que o herói vê fica com as cores dos sprites. */
const MAIOR_HALO = 10 * LADO;

/** Casas, cada uma guardada pela sua `chave`. */
type Casas = Map<string, Posicao>;

/** Mostra o piso: aceso onde o herói vê, apagado onde só a memória alcança. */
@injectable()
export class Luz extends Camada {
  private vistas: Casas = new Map();
  // O que o herói viu desde que saiu do lugar: o desenho dele ainda está passando por lá.
  private percurso: Casas = new Map();
  private mascara: { readonly de: Casas; readonly imagem: HTMLCanvasElement } | undefined;
  private quadro:
    | { lembrado: HTMLCanvasElement; aceso: HTMLCanvasElement; canto: Posicao }
    | undefined;
  private ultimo = '';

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
    partida.observar('entrou', () => this.percurso.clear());
    partida.observar('restaurou', () => this.percurso.clear());
    partida.observar('mudou', () => this.olhar());
  }

  /** Uma cópia da sala, como apareceu no último quadro. */
  retratar(): HTMLCanvasElement | undefined {
    if (!this.quadro) return undefined;
    const { lembrado, aceso, canto } = this.quadro;
    const tela = this.cena.motor.rascunho('retrato', lembrado.width, lembrado.height);
    tela.drawImage(lembrado, 0, 0);
    tela.drawImage(aceso, canto.x, canto.y);
    return tela.canvas;
  }

  /** Refaz a iluminação, se algo mudou, e a põe na cena. */
  protected desenhar(pincel: Pincel): void {
    const { heroi } = this.partida.jogo;
    const destino = centroDe(heroi.posicao);
    const centro = this.cena.elenco.get(heroi.id)?.pos ?? destino;
    const agora = `${centro.x} ${centro.y} ${this.cena.motor.sono.respiros}`;
    if (!this.quadro || !this.mascara || agora !== this.ultimo) {
      this.ultimo = agora;
      const aCaminho = centro.distance(destino) > LADO;
      if (!aCaminho) this.percurso = new Map(this.vistas);
      this.quadro = this.acender(centro, this.mascarar(aCaminho ? this.percurso : this.vistas));
    }
    pincel.colar(this.quadro.lembrado, { x: 0, y: 0 });
    pincel.colar(this.quadro.aceso, this.quadro.canto);
  }

  /** Só o quadrado que a luz alcança é refeito, por maior que seja a sala. */
  private acender(centro: Posicao, mascara: HTMLCanvasElement): NonNullable<Luz['quadro']> {
    const { heroi } = this.partida.jogo;
    const { imagem, lembrado, cenario } = this.piso;
    const alcance = (Math.max(0, Math.ceil(heroi.visao)) + 1) * LADO;
    const [largura, altura] = [
      Math.min(2 * alcance, imagem.width),
      Math.min(2 * alcance, imagem.height),
    ];
    const [x, y] = [Math.round(centro.x), Math.round(centro.y)];
    const canto = {
      x: Math.max(0, Math.min(x - alcance, imagem.width - largura)),
      y: Math.max(0, Math.min(y - alcance, imagem.height - altura)),
    };
    const raio = Math.min(alcance, MAIOR_HALO);
    const tela = this.cena.motor.rascunho('luz', largura, altura);
    tela.drawImage(halo(cenario.luz, raio), x - raio - canto.x, y - raio - canto.y);
    // Este modo clareia o terreno onde o halo é claro, e o escurece onde é escuro.
    tela.globalCompositeOperation = 'hard-light';
    tela.drawImage(imagem, -canto.x, -canto.y);
    tela.globalCompositeOperation = 'destination-in';
    tela.drawImage(mascara, -canto.x, -canto.y);
    return { lembrado, aceso: tela.canvas, canto };
  }

  private olhar(): void {
    const { sala, visao } = this.partida.jogo;
    this.vistas = new Map();
    for (const { posicao } of sala.celulas.valores) {
      if (!visao.enxerga(posicao)) continue;
      this.vistas.set(chave(posicao), posicao);
      this.percurso.set(chave(posicao), posicao);
    }
    this.mascara = undefined;
  }

  private mascarar(casas: Casas): HTMLCanvasElement {
    if (this.mascara?.de === casas) return this.mascara.imagem;
    const { largura, altura } = this.partida.jogo.sala.celulas;
    const tela = this.cena.motor.rascunho('vista', largura * LADO, altura * LADO);
    const acesa = (casa: Posicao): boolean => casas.has(chave(casa)) && this.piso.mostra(casa);
    for (const { x, y } of [...casas.values()].filter(acesa)) {
      const molde = moldeDaCasa((dx, dy) => !acesa({ x: x + dx, y: y + dy }));
      tela.drawImage(molde, x * LADO, y * LADO);
    }
    this.mascara = { de: casas, imagem: tela.canvas };
    return tela.canvas;
  }
}

function chave({ x, y }: Posicao): string {
  return `${x},${y}`;
}

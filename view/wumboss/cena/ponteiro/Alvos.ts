import { vec } from 'excalibur';
import { inject, injectable, preDestroy } from 'inversify';
import { ehDirecao, type Direcao } from '../../../../model/grade/Direcao';
import { distancia, mesmaPosicao } from '../../../../model/grade/posicoes';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Opcao } from '../../../../model/wumboss/Parametro';
import { LADO } from '../../../comum/arte/Arte';
import { CORES } from '../../../comum/arte/cores';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import { maiuscula, ondeFica } from '../../../comum/texto/frases';
import { PARTIDA } from '../../../tokens';
import type { PartidaObservada } from '../../PartidaObservada';
import { aparenciaDe } from '../../texto/aparencia';
import type { Pergunta } from '../../texto/Pergunta';
import { CenaDaSala } from '../CenaDaSala';
import { centroDe, Z } from '../medidas';
import { FaixaDaMira } from './FaixaDaMira';
import { Ponteiro } from './Ponteiro';
import { proximaCasa } from './proximaCasa';

/** Pede uma direção, uma casa ou um alvo: marca na sala o que serve, e espera a escolha. */
@injectable()
export class Alvos extends Camada {
  private pergunta: Pergunta | undefined;
  private apontada: Opcao | undefined;
  private readonly faixa = new FaixaDaMira({
    apontar: (evento) => this.apontar(this.opcaoSob(evento)),
    tocar: (evento) => this.escolher(this.opcaoSob(evento)),
    deslizar: (direcao) => this.andar(direcao),
    desistir: () => this.desistir(),
  });

  /**
   * @param partida - Quem sabe o que há em cada casa.
   * @param cena - Onde as marcas aparecem.
   * @param ponteiro - Quem sabe em que casa se clicou.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Ponteiro) private readonly ponteiro: Ponteiro,
  ) {
    super(cena, Z.sinais - 0.5);
    // As opções eram as de antes da jogada.
    partida.observar('mudou', () => this.desistir());
  }

  /** Ela mesma, enquanto espera uma escolha. */
  get aberta(): Alvos | undefined {
    return this.pergunta && this;
  }

  /** Começa a mirar. Toda opção da pergunta deve ter uma casa. */
  abrir(pergunta: Pergunta): void {
    const { heroi, visao } = this.partida.jogo;
    this.pergunta = pergunta;
    const { titulo, falta } = pergunta;
    this.faixa.mostrar(maiuscula(titulo), falta, this.pedeDirecao);
    // A faixa fica no lado do palco que está mais longe do herói.
    this.faixa.encostar(centroDe(heroi.posicao).y > this.cena.camera.y ? 'em-cima' : 'embaixo');

    const hostis = visao.inimigos.filter(({ oculto }) => !oculto).map(({ posicao }) => posicao);
    const custo = (casa: Posicao): number =>
      distancia(casa, heroi.posicao) - (hostis.some((uma) => mesmaPosicao(uma, casa)) ? 1000 : 0);
    const [melhor] = this.casas.sort((a, b) => custo(a) - custo(b));
    if (!this.pedeDirecao) this.apontar(this.opcaoEm(melhor));
    this.cena.motor.sono.acordar();
  }

  /** Uma seta já é a resposta, se a pergunta é a direção. Senão, leva a mira para aquele lado. */
  andar(direcao: Direcao): void {
    const daqui = this.apontada?.casa;
    if (this.pedeDirecao) this.escolher(this.opcoes.find(({ valor }) => valor === direcao));
    else if (daqui) this.apontar(this.opcaoEm(proximaCasa(daqui, direcao, this.casas)));
  }

  /** Escolhe o que está na mira. */
  confirmar(): void {
    this.escolher(this.apontada);
  }

  /** Tira a mira, sem gastar nada. */
  desistir(): void {
    if (!this.pergunta) return;
    this.pergunta = this.apontada = undefined;
    this.faixa.esconder();
    this.cena.motor.sono.acordar();
  }

  /** Sai da página. */
  @preDestroy()
  encerrar(): void {
    this.faixa.remover();
  }

  /** Acende cada casa que serve, e emoldura a que está na mira. */
  protected desenhar(pincel: Pincel): void {
    const pulso = this.cena.motor.sono.respiros % 2;
    const { heroi, visao } = this.partida.jogo;
    const { posicao } = heroi;
    const { casas } = this;
    for (const casa of casas) {
      const centro = centroDe(casa);
      pincel.retangulo(casa.x * LADO + 1, casa.y * LADO + 1, LADO - 2, LADO - 2, CORES.azul, 0.16);
      pincel.cantos(centro, LADO - 2, CORES.azul, casas.length > 8 ? 0.35 : 0.8);
      const rumo = vec(Math.sign(casa.x - posicao.x), Math.sign(casa.y - posicao.y));
      if (!this.pedeDirecao) continue;
      // A seta sai da frente de quem está na casa.
      seta(pincel, centro.add(rumo.scale(pulso + (visao.personagemEm(casa) ? 10 : 0))), rumo);
    }
    const casa = this.apontada?.casa;
    if (!casa) return;
    pincel.retangulo(casa.x * LADO, casa.y * LADO, LADO, LADO, CORES.ouro, 0.25);
    pincel.cantos(centroDe(casa), LADO + 2 * pulso + 4, CORES.contorno);
    pincel.cantos(centroDe(casa), LADO + 2 * pulso + 2, CORES.ouro);
  }

  private get opcoes(): readonly Opcao[] {
    return this.pergunta?.opcoes ?? [];
  }

  private get casas(): Posicao[] {
    return this.opcoes.flatMap(({ casa }) => casa ?? []);
  }

  private get pedeDirecao(): boolean {
    return this.opcoes.every(({ valor }) => ehDirecao(valor));
  }

  private opcaoEm(casa: Posicao | undefined): Opcao | undefined {
    return casa && this.opcoes.find((uma) => uma.casa && mesmaPosicao(uma.casa, casa));
  }

  /** Para uma direção, vale qualquer casa daquele lado, e não só a vizinha. */
  private opcaoSob(evento: MouseEvent): Opcao | undefined {
    const casa = this.ponteiro.casaSob(evento);
    if (!casa || !this.pedeDirecao) return this.opcaoEm(casa);
    const { x, y } = this.partida.jogo.heroi.posicao;
    const [dx, dy] = [casa.x - x, casa.y - y];
    if (Math.abs(dx) === Math.abs(dy)) return undefined;
    const deitada = Math.abs(dx) > Math.abs(dy);
    return this.opcaoEm(deitada ? { x: x + Math.sign(dx), y } : { x, y: y + Math.sign(dy) });
  }

  private apontar(opcao: Opcao | undefined): void {
    if (!opcao?.casa || opcao === this.apontada) return;
    const { jogo } = this.partida;
    const celula = jogo.sala.celulas.em(opcao.casa);
    const nome = (celula && aparenciaDe(celula, jogo)?.nome) ?? 'O escuro';
    this.apontada = opcao;
    this.faixa.descrever(`${nome}: ${ondeFica(opcao.casa, jogo.heroi.posicao)}.`);
    this.cena.motor.sono.acordar();
  }

  private escolher(opcao: Opcao | undefined): void {
    const { pergunta } = this;
    if (!pergunta || !opcao) return;
    this.desistir();
    pergunta.escolher(opcao);
  }
}

/** Um triângulo com contorno, feito de fatias que diminuem até a ponta. */
function seta(pincel: Pincel, centro: Posicao, rumo: Posicao): void {
  for (const [cor, folga] of [[CORES.contorno, 1] as const, [CORES.ouro, 0] as const]) {
    for (let fatia = 0; fatia < 4; fatia++) {
      const comprimento = 8 - 2 * fatia;
      const [largura, altura] = rumo.x === 0 ? [comprimento, 1] : [1, comprimento];
      const x = centro.x + rumo.x * (fatia - 1.5) - largura / 2;
      const y = centro.y + rumo.y * (fatia - 1.5) - altura / 2;
      pincel.retangulo(x - folga, y - folga, largura + 2 * folga, altura + 2 * folga, cor);
    }
  }
}

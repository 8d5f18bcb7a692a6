import { Actor, vec, type Engine } from 'excalibur';
import type { Tamanho } from '../../../model/grade/Grade';
import type { JogoEmTempoReal } from '../../../model/nucleo/JogoEmTempoReal';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Observada } from '../../Observada';
import type { Arte } from '../arte/Arte';
import { movimentoReduzido } from '../motor/movimentoReduzido';
import { Pincel } from '../motor/Pincel';
import type { Animacao } from '../motor/efeitos';
import type { Nota } from '../som/Nota';
import { escolherAmpliacao, mirar } from './ampliacao';
import type { Quadros } from './Apresentacao';
import type { Estudio } from './Estudio';
import { Fundo, type Area } from './Fundo';

const DURACAO_DO_TREMOR = 300;

/**
 * A base da cena de um jogo em tempo real. Ela cuida da câmera, do fundo e das animações; a
 * subclasse diz o tamanho do mundo e o desenha. As medidas são em pixels da arte, a partir de (0, 0).
 */
export abstract class CenaEmTempoReal<J extends JogoEmTempoReal> extends Actor {
  /** De onde vêm os eventos. */
  protected readonly partida: Observada<J>;
  /** O estado a desenhar. */
  protected readonly jogo: J;
  /** Os sprites. */
  protected readonly arte: Arte;
  /** Quantos milissegundos de animação já passaram. */
  protected tempo = 0;
  /** Abaixo disto, em pixels do CSS por pixel da arte, é melhor seguir o `foco` que encolher mais. */
  protected readonly menorAmpliacao: number = 0.7;
  private readonly fundo: Fundo;
  private animacoes: { animacao: Animacao; inicio: number }[] = [];
  private tremor = { forca: 0, fim: 0 };

  /** @param estudio - A partida, os sprites, o motor e o som. */
  constructor(protected readonly estudio: Estudio<J>) {
    super();
    this.partida = estudio.partida;
    this.jogo = estudio.partida.jogo;
    this.arte = estudio.arte;
    this.fundo = new Fundo(estudio.motor, (tela, area) => this.pintarFundo(tela, area));
    this.graphics.forceOnScreen = true;
    this.graphics.onPostDraw = (tela) => this.compor(new Pincel(tela));
    estudio.cena.add(this);
  }

  /** O tamanho do que há para mostrar. */
  protected abstract get mundo(): Tamanho;

  /**
   * Pinta o que não se mexe, no começo e depois de `repintar`. A `area` é o mundo inteiro, a não ser
   * que ele seja enorme: aí é só o pedaço por onde a câmera anda.
   */
  protected abstract pintarFundo(tela: CanvasRenderingContext2D, area: Area): void;

  /** Desenha o que se mexe, a cada quadro. */
  protected abstract desenhar(pincel: Pincel): void;

  /** O ponto que a câmera segue quando o mundo é grande demais. Sem um, ele encolhe até caber. */
  protected get foco(): Posicao | undefined {
    return undefined;
  }

  /** O que a câmera mostra agora. */
  protected get janela(): Area {
    const { width: largura, height: altura } = this.estudio.motor.engine.screen.resolution;
    const { x, y } = this.estudio.cena.camera.pos;
    return { x: x - largura / 2, y: y - altura / 2, largura, altura };
  }

  /** Quanto já passou do tique, de 0 a 1: serve para deslizar da posição anterior até a atual. */
  protected get fracao(): number {
    return this.estudio.andamento.fracao;
  }

  /** O quadro da vez, em um sprite que troca de quadro a cada `duracao` milissegundos. */
  protected quadro(quadros: Quadros, duracao = 300, atraso = 0): HTMLCanvasElement | undefined {
    const vez = movimentoReduzido() ? 0 : Math.floor(this.tempo / duracao) + atraso;
    return quadros[vez % quadros.length];
  }

  /** Manda pintar o fundo de novo. */
  protected repintar(): void {
    this.fundo.apagar();
  }

  /** Passa animações por cima de tudo, como `faiscas` e `numero`. */
  protected animar(...animacoes: Animacao[]): void {
    for (const animacao of animacoes) {
      if (movimentoReduzido() && !animacao.essencial) continue;
      this.animacoes.push({ animacao, inicio: this.tempo });
    }
  }

  /** Sacode a imagem em até `forca` pixels. */
  protected tremer(forca: number): void {
    if (!movimentoReduzido()) this.tremor = { forca, fim: this.tempo + DURACAO_DO_TREMOR };
  }

  /** Toca um efeito sonoro. */
  protected tocar(efeito: readonly Nota[]): void {
    this.estudio.som.tocar(efeito);
  }

  /** Faz o tempo das animações passar, e pede outro quadro enquanto algo se mexe. */
  override onPostUpdate(engine: Engine, passou: number): void {
    this.tempo += passou;
    this.animacoes = this.animacoes.filter(
      ({ animacao, inicio }) => this.tempo < inicio + animacao.duracao,
    );
    this.enquadrar(engine);
    const { andamento, motor } = this.estudio;
    const animando = this.animacoes.length > 0 || this.tempo < this.tremor.fim;
    if (andamento.ligado || animando) motor.sono.acordar();
  }

  private enquadrar({ screen }: Engine): void {
    const { mundo, foco } = this;
    const { motor, cena } = this.estudio;
    const minima = foco ? this.menorAmpliacao * devicePixelRatio : 0.1;
    motor.ampliar(Math.max(minima, escolherAmpliacao(motor.area, mundo)));

    const resta = Math.max(0, this.tremor.fim - this.tempo);
    const abalo = (this.tremor.forca * resta) / DURACAO_DO_TREMOR;
    const { width, height } = screen.resolution;
    cena.camera.pos = vec(
      Math.round(mirar(foco?.x, mundo.largura, width) + abalo * Math.sin(resta / 11)),
      Math.round(mirar(foco?.y, mundo.altura, height) + abalo * Math.sin(resta / 17)),
    );
  }

  private compor(pincel: Pincel): void {
    this.fundo.desenhar(pincel, this.mundo, this.janela);
    this.desenhar(pincel);
    for (const { animacao, inicio } of this.animacoes) {
      animacao.desenhar?.(pincel, (this.tempo - inicio) / animacao.duracao);
    }
  }
}

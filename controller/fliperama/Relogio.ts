import { inject, injectable, preDestroy } from 'inversify';
import type { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';
import { Partida } from '../../model/nucleo/Partida';
import { NAVEGADOR, type Navegador } from './Navegador';

/** Depois de uma travada maior que esta, em ms, recuperar o atraso mataria quem joga sem aviso. */
export const MAIOR_ATRASO = 250;

/** Quantos milissegundos dura cada número da contagem regressiva. */
export const PASSO_DA_CONTAGEM = 500;

/**
 * Faz a partida andar em tiques de duração fixa. A cada quadro ele soma o tempo que passou e gasta
 * os tiques inteiros que couberem: o jogo tem a mesma velocidade em qualquer monitor.
 */
@injectable()
export class Relogio {
  private sobra = 0;
  private espera = 0;
  private anterior: number | undefined;
  private pedido: number | undefined;
  private observadores: ((passou: number) => void)[] = [];

  /**
   * @param partida - Quem recebe os tiques.
   * @param navegador - Quem avisa de cada quadro.
   */
  constructor(
    @inject(Partida) private readonly partida: Partida<JogoEmTempoReal>,
    @inject(NAVEGADOR) private readonly navegador: Navegador,
  ) {}

  /** Se ele está andando, ou contando para começar. */
  get ligado(): boolean {
    return this.pedido !== undefined;
  }

  /** Quanto já passou do tique atual, de 0 a 1. */
  get fracao(): number {
    return Math.min(1, this.sobra / this.partida.jogo.duracaoDoTique);
  }

  /** O número da contagem regressiva, ou 0 se não há uma. */
  get contagem(): number {
    return Math.ceil(this.espera / PASSO_DA_CONTAGEM);
  }

  /** Chama o observador a cada quadro, com os milissegundos que passaram, e também ao parar. */
  observar(observador: (passou: number) => void): void {
    this.observadores.push(observador);
  }

  /** Começa, ou continua de onde parou, depois de contar de `contagem` até 1. */
  ligar(contagem = 0): void {
    if (this.ligado || this.partida.jogo.situacao !== 'jogando') return;
    this.espera = contagem * PASSO_DA_CONTAGEM;
    this.anterior = undefined;
    this.pedirQuadro();
  }

  /** Congela a partida, mesmo no meio de um tique. */
  parar(): void {
    if (this.pedido === undefined) return;
    this.navegador.cancelAnimationFrame(this.pedido);
    this.pedido = undefined;
    this.espera = 0;
    this.avisar(0);
  }

  /** Para de vez, sem avisar ninguém. */
  @preDestroy()
  encerrar(): void {
    this.observadores = [];
    this.parar();
  }

  private pedirQuadro(): void {
    this.pedido = this.navegador.requestAnimationFrame((agora) => this.aoQuadro(agora));
  }

  private aoQuadro(agora: number): void {
    const passou = Math.min(MAIOR_ATRASO, agora - (this.anterior ?? agora));
    this.anterior = agora;
    this.pedirQuadro();
    const contado = Math.min(this.espera, passou);
    this.espera -= contado;
    this.sobra += passou - contado;

    const { jogo } = this.partida;
    while (jogo.situacao === 'jogando' && this.sobra >= jogo.duracaoDoTique) {
      this.sobra -= jogo.duracaoDoTique;
      this.partida.avancar();
    }
    this.avisar(passou);
    // Com a partida decidida, ainda corre um tique vazio, para o último movimento chegar ao fim.
    if (jogo.situacao !== 'jogando' && this.fracao === 1) this.parar();
  }

  private avisar(passou: number): void {
    for (const observador of this.observadores) observador(passou);
  }
}

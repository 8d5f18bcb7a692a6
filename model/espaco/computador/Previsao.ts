import { EMPUXO, PONTA_DO_CANHAO, TIQUES_POR_GIRO, VELOCIDADE_MAXIMA } from '../constantes';
import type { Corpo } from '../Corpo';
import type { Espaco } from '../Espaco';
import type { Nave } from '../Nave';
import { puxao } from '../regras/gravidade';
import { RUMOS } from '../rumos';
import { Vetor } from '../Vetor';

/** Quantos tiques adiante o computador enxerga. */
const HORIZONTE = 90;
/** Por quantos tiques ele imagina o motor ligado, em uma fuga. */
const ARRANCADA = 36;

/** Quantos giros separam dois rumos pelo lado mais curto: negativo é para a esquerda. */
export function girosEntre(de: number, para: number): number {
  const volta = RUMOS.length;
  return ((para - de + volta * 1.5) % volta) - volta / 2;
}

/**
 * O futuro próximo, como uma nave o imagina: só o planeta atrai, e ninguém mais mexe no manche.
 * Ela usa apenas o que está na tela, e por isso quem muda de rota a engana.
 */
export class Previsao {
  private readonly rotas = new Map<Corpo, Vetor[]>();

  /**
   * @param jogo - O presente. Ele não é alterado.
   * @param nave - Quem está imaginando.
   */
  constructor(
    private readonly jogo: Espaco,
    private readonly nave: Nave,
  ) {}

  /** O menor vão entre a nave e estes corpos, se ela acelerar em um rumo ou, sem rumo, planar. */
  folga(perigos: readonly Corpo[], rumo?: number): number {
    const { nave } = this;
    const rota = rumo === undefined ? this.rotaDe(nave) : this.rotaDeFuga(rumo);
    const vao = (perigo: Corpo): number =>
      this.menorDistancia(rota, this.rotaDe(perigo)) - nave.raio - perigo.raio;
    return Math.min(...perigos.map(vao));
  }

  /** A que distância do alvo passaria um tiro, contando o tempo de girar até este rumo. */
  erroDoTiro(alvo: Corpo, rumo: number): number {
    const { mundo, planeta, ajustes } = this.jogo;
    const espera = this.tempoDeGiro(rumo);
    const frente = RUMOS[rumo] ?? Vetor.ZERO;
    const origem = this.rotaDe(this.nave)[espera - 1] ?? this.nave.posicao;
    const rota = this.voar(
      origem.mais(frente.vezes(PONTA_DO_CANHAO)),
      frente.vezes(VELOCIDADE_MAXIMA),
    ).slice(0, ajustes.tiro.segundos * ajustes.tiquesPorSegundo);
    const queda = rota.findIndex(
      (ponto) => mundo.caminho(ponto, planeta.posicao).tamanho < planeta.raio,
    );
    return this.menorDistancia(
      queda < 0 ? rota : rota.slice(0, queda),
      this.rotaDe(alvo).slice(espera),
    );
  }

  private tempoDeGiro(rumo: number): number {
    return Math.abs(girosEntre(this.nave.rumo, rumo)) * TIQUES_POR_GIRO;
  }

  private rotaDeFuga(rumo: number): Vetor[] {
    const espera = this.tempoDeGiro(rumo);
    const empurrao = (RUMOS[rumo] ?? Vetor.ZERO).vezes(EMPUXO);
    return this.voar(this.nave.posicao, this.nave.velocidade, (tique) =>
      tique >= espera && tique < espera + ARRANCADA ? empurrao : Vetor.ZERO,
    );
  }

  private rotaDe(corpo: Corpo): Vetor[] {
    const rota =
      this.rotas.get(corpo) ??
      (corpo.fixo
        ? Array<Vetor>(HORIZONTE).fill(corpo.posicao)
        : this.voar(corpo.posicao, corpo.velocidade).slice(0, corpo.prazo));
    this.rotas.set(corpo, rota);
    return rota;
  }

  private voar(posicao: Vetor, velocidade: Vetor, motor?: (tique: number) => Vetor): Vetor[] {
    const { mundo, planeta } = this.jogo;
    const rota: Vetor[] = [];
    for (let tique = 0; tique < HORIZONTE; tique++) {
      if (motor) velocidade = velocidade.mais(motor(tique));
      velocidade = velocidade.mais(puxao(planeta, posicao, mundo)).limitado(VELOCIDADE_MAXIMA);
      posicao = mundo.emendar(posicao.mais(velocidade));
      rota.push(posicao);
    }
    return rota;
  }

  private menorDistancia(uma: readonly Vetor[], outra: readonly Vetor[]): number {
    return uma.reduce((menor, ponto, tique) => {
      const par = outra[tique];
      return par ? Math.min(menor, this.jogo.mundo.caminho(ponto, par).tamanho) : menor;
    }, Infinity);
  }
}

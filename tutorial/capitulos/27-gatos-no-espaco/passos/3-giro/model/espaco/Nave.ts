import type { Ficha } from '../nucleo/Ficha';
import type { AjustesDaNave } from './Ajustes';
import { EMPUXO, PONTA_DO_CANHAO, TIQUES_POR_GIRO, VELOCIDADE_MAXIMA } from './constantes';
import { Corpo } from './Corpo';
import type { Espaco } from './Espaco';
import type { Jogador } from './Jogador';
import { RUMOS } from './rumos';
import { Tiro } from './Tiro';
import { Vetor } from './Vetor';

/** Um corpo com um gato dentro. Tem motor e canhão, mas não tem freio. */
export class Nave extends Corpo {
  /** A ficha da nave. */
  static readonly ficha: Ficha = { id: 'nave', nome: 'Nave', artigo: 'a', emoji: '🚀' };

  readonly massa: number;
  readonly raio: number;
  /** Para onde o bico aponta: uma posição da tabela `RUMOS`. */
  rumo = 0;
  /** Se o motor funcionou neste tique. */
  acelerando = false;
  private esperaDoGiro = 0;

  /**
   * @param jogador - De quem ela é.
   * @param ajustes - Como ela começa a rodada.
   */
  constructor(
    readonly jogador: Jogador,
    { massa, raio, x, y, vx, vy }: AjustesDaNave,
  ) {
    super();
    this.massa = massa;
    this.raio = raio;
    this.posicao = new Vetor(x, y);
    this.velocidade = new Vetor(vx, vy);
  }

  /** A seta de tamanho 1 que sai do bico. */
  get frente(): Vetor {
    return RUMOS[this.rumo] ?? Vetor.ZERO;
  }

  /** Passa ao rumo vizinho, se o jogador pediu e o giro anterior já acabou. */
  girar(): void {
    if (this.esperaDoGiro > 0) this.esperaDoGiro--;
    if (this.esperaDoGiro > 0) return;
    const lado = this.jogador.manche.atenderGiro();
    if (lado === 0) return;
    this.rumo = (this.rumo + lado + RUMOS.length) % RUMOS.length;
    this.esperaDoGiro = TIQUES_POR_GIRO;
  }

  /** Ganha um empurrão para a frente, se o jogador pediu. */
  acelerar(): void {
    // Passo 4.
  }

  /** Solta um tiro adiante do bico, se o jogador pediu. */
  atirar(jogo: Espaco): void {
    // Passo 6.
  }
}

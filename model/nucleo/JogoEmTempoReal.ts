import { Jogo, type Resumo } from './Jogo';

/** O resumo de um jogo que tem placar. */
export interface ResumoComPontos extends Resumo {
  /** Os pontos feitos até agora. */
  readonly pontos: number;
}

/**
 * Um jogo em que o tempo passa sozinho, em tiques de duração fixa. Ele não olha o relógio: quem o
 * faz andar é o controle. Por isso os mesmos comandos, nos mesmos tiques, dão sempre o mesmo jogo.
 *
 * @typeParam Eventos - O nome de cada evento do jogo, com o formato dos seus dados.
 */
export abstract class JogoEmTempoReal<Eventos = unknown> extends Jogo<Eventos> {
  /** Quantos milissegundos dura um tique. */
  abstract readonly duracaoDoTique: number;

  /** Passa um tique. Depois da vitória ou da derrota, nada mais se mexe. */
  override avancar(): boolean {
    if (this.situacao !== 'jogando') return false;
    this.turno++;
    this.aoTique();
    return true;
  }

  /** O que acontece em um tique. */
  protected abstract aoTique(): void;
}

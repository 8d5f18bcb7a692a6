import type { Observada } from '../../Observada';
import type { Impressora } from './Impressora';

const FIM = { jogando: '', vitoria: ' Vitória!', derrota: ' Fim de jogo.' };

/** Um jogo em tempo real, em letras: um desenho por comando, e não por tique. */
export class TelaDeTiques {
  private desatualizada = false;

  /**
   * @param partida - O que ela observa.
   * @param impressora - Onde ela escreve.
   * @param tabuleiro - Dá o desenho do jogo, como ele está agora.
   * @param calada - Se só desenha quando alguém pede.
   */
  constructor(
    private readonly partida: Observada,
    private readonly impressora: Impressora,
    private readonly tabuleiro: () => string,
    private readonly calada: boolean,
  ) {
    partida.observar('mudou', () => (this.desatualizada = true));
    partida.observar('avisou', ({ texto }) => impressora.escrever(texto));
    partida.observar('recusou', ({ motivo }) => impressora.reclamar(motivo));
  }

  /** Desenha o jogo, se ele mudou desde a última vez. */
  mostrar(): void {
    if (this.desatualizada && !this.calada) this.desenhar();
    this.desatualizada = false;
  }

  /** Desenha o jogo. */
  desenhar(): void {
    const { turno, situacao } = this.partida.jogo;
    this.impressora.escrever(`\n${this.tabuleiro()}\nTique ${turno}.${FIM[situacao]}`);
  }
}

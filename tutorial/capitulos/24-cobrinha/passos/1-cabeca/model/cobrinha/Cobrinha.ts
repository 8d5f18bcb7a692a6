import { ehDirecao } from '../grade/Direcao';
import { dentro } from '../grade/Grade';
import { mesmaPosicao } from '../grade/posicoes';
import type { Comando } from '../nucleo/Comando';
import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import { JogoEmTempoReal, type ResumoComPontos } from '../nucleo/JogoEmTempoReal';
import type { Posicao } from '../nucleo/Posicao';
import { Cobra } from './Cobra';
import type { Fruta } from './Fruta';
import type { Pomar } from './Pomar';
import type { RegrasDaCobrinha } from './RegrasDaCobrinha';

/** Tudo em que a cobra pode bater. */
export type Obstaculo = 'borda' | 'pedra' | 'corpo';

/** O que acontece em uma partida de Cobrinha. */
export type EventosDaCobrinha = {
  /** A cobra comeu uma fruta. */
  comeu: { fruta: Fruta };
  /** A cobra tentou entrar nesta casa, e perdeu. */
  bateu: { casa: Posicao };
};

/** As regras da Cobrinha. A cada tique, a cobra dá um passo. */
export class Cobrinha extends JogoEmTempoReal<EventosDaCobrinha> {
  readonly duracaoDoTique: number;
  /** A cobra. */
  readonly cobra: Cobra;
  /** A fruta da vez. Só falta quando o tabuleiro está cheio. */
  fruta: Fruta | undefined;
  /** Os pontos feitos até agora. */
  pontos = 0;
  /** Em que a cobra bateu, se bateu. */
  batida: Obstaculo | undefined;

  /**
   * @param regras - O tabuleiro, a velocidade e o que acontece na borda.
   * @param pomar - De onde vêm as frutas.
   */
  constructor(
    readonly regras: RegrasDaCobrinha,
    private readonly pomar: Pomar,
  ) {
    super();
    this.duracaoDoTique = regras.passo;
    this.cobra = new Cobra(regras.tabuleiro.inicio, regras.tabuleiro.direcao);
    this.plantar();
  }

  executar({ verbo, argumentos: [direcao] }: Comando): boolean {
    if (this.situacao !== 'jogando') throw new JogadaRecusada('A partida acabou.');
    if (verbo !== 'mover' || !ehDirecao(direcao)) {
      throw new JogadaRecusada('A cobra só sabe ir para norte, sul, leste ou oeste.');
    }
    return this.cobra.virar(direcao);
  }

  resumir(): ResumoComPontos {
    const { situacao, turno, pontos, cobra, fruta } = this;
    const entidades = [
      { tipo: 'cabeca', ...cobra.cabeca },
      ...cobra.corpo.map((casa) => ({ tipo: 'corpo', ...casa })),
      ...(fruta ? [{ tipo: fruta.tipo, ...fruta.posicao }] : []),
    ];
    return { jogo: 'cobrinha', situacao, turno, pontos, entidades };
  }

  protected aoTique(): void {
    const casa = this.cobra.mirar();

    this.batida = this.obstaculoEm(casa);
    if (this.batida) {
      this.anunciar('bateu', { casa });
      this.terminar('derrota');
      return;
    }

    this.cobra.andar(casa, false);
  }

  private obstaculoEm(casa: Posicao): Obstaculo | undefined {
    const { tabuleiro } = this.regras;
    if (!dentro(casa, tabuleiro)) return 'borda';
    return undefined;
  }

  private plantar(): void {
    this.fruta = this.pomar.plantar(this.regras.tabuleiro, this.cobra.casas);
  }
}

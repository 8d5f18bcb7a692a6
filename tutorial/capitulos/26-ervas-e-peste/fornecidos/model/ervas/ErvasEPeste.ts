import { ehDirecao, type Direcao } from '../grade/Direcao';
import { mesmaPosicao, vizinha, type Criterio } from '../grade/posicoes';
import type { Catalogo } from '../nucleo/Catalogo';
import type { Comando } from '../nucleo/Comando';
import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import type { Resumo } from '../nucleo/Jogo';
import { JogoEmTempoReal } from '../nucleo/JogoEmTempoReal';
import type { EventosDasErvas } from './EventosDasErvas';
import type { Fase } from './Fase';
import { inundar } from './inundar';
import { Jardim } from './Jardim';
import type { Mapa } from './Mapa';
import type { Peca } from './Peca';

/** O resumo de Ervas e Peste. */
export interface ResumoDasErvas extends Resumo {
  /** Quantos passos a curandeira já deu. */
  readonly movimentos: number;
}

/** As regras de Ervas e Peste: a curandeira anda quando quer, e a peste, quando o relógio bate. */
export class ErvasEPeste extends JogoEmTempoReal<EventosDasErvas> {
  readonly duracaoDoTique = 600;
  /** O tabuleiro. */
  readonly jardim: Jardim;
  /** A peça de quem joga. */
  readonly curandeira: Peca;
  /** Quantas ervas havia no começo. */
  readonly totalDeErvas: number;
  /** Diz se existe caminho até uma casa. */
  readonly alcanca: Criterio;
  /** Quantos passos a curandeira já deu. */
  movimentos = 0;
  /** Quantas ervas ainda estão no jardim. */
  faltam: number;

  /**
   * @param mapa - O desenho do jardim, já conferido pelo leitor.
   * @param catalogo - As peças que existem.
   * @param fase - O nome e a meta, se o mapa é um dos que vêm com o jogo.
   */
  constructor(
    mapa: Mapa,
    catalogo: Catalogo<Peca>,
    readonly fase?: Fase,
  ) {
    super();
    this.jardim = new Jardim(mapa, catalogo);
    const [curandeira] = this.jardim.pecasCom('jogador');
    if (!curandeira) throw new RangeError('O mapa não diz onde a curandeira começa.');
    this.curandeira = curandeira;
    this.totalDeErvas = this.jardim.pecasCom('erva').length;
    this.faltam = this.totalDeErvas;
    this.alcanca = inundar(mapa, curandeira.posicao);
    for (const peca of this.jardim.pecas) peca.aoComecar?.(this);
  }

  /** A erva mais próxima em linha reta ou, se não resta nenhuma, a saída. */
  get proximoAlvo(): Peca | undefined {
    const { x, y } = this.curandeira.posicao;
    const longe = ({ posicao }: Peca): number => (posicao.x - x) ** 2 + (posicao.y - y) ** 2;
    let alvo: Peca | undefined;
    for (const peca of this.jardim.pecasCom(this.faltam > 0 ? 'erva' : 'saida')) {
      if ((!alvo || longe(peca) < longe(alvo)) && this.alcanca(peca.posicao)) alvo = peca;
    }
    return alvo;
  }

  /** Cumpre `mover DIREÇÃO` na hora, sem esperar pelo tique. */
  executar({ verbo, argumentos: [direcao] }: Comando): boolean {
    if (this.situacao !== 'jogando') throw new JogadaRecusada('A partida já terminou.');
    if (verbo === 'mover' && ehDirecao(direcao)) return this.andar(direcao);
    throw new JogadaRecusada('A curandeira só sabe andar: norte, sul, leste ou oeste.');
  }

  /** O estado em dados simples. A saída, como as paredes, conta como terreno e fica de fora. */
  resumir(): ResumoDasErvas {
    const { situacao, turno, movimentos } = this;
    const entidades = [...this.jardim.pecas]
      .filter(({ papel }) => papel !== 'saida')
      .map(({ tipo, posicao }) => ({ tipo, ...posicao }));
    return { jogo: 'ervas', situacao, turno, movimentos, entidades };
  }

  /** Põe uma erva no cesto, e conta a novidade às outras peças. */
  colher(erva: Peca): void {
    // Passo 2.
  }

  /** Dá a vez a cada peça, em ordem de leitura. */
  protected aoTique(): void {
    // Passo 4.
  }

  private andar(direcao: Direcao): boolean {
    // Passo 1.
    return false;
  }
}

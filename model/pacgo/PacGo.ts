import { ehDirecao } from '../grade/Direcao';
import type { Comando } from '../nucleo/Comando';
import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import { JogoEmTempoReal } from '../nucleo/JogoEmTempoReal';
import type { Sorteio } from '../nucleo/Sorteio';
import { Comida } from './Comida';
import { Cronometro, SEGUNDO } from './Cronometro';
import type { EventosDoPacGo } from './EventosDoPacGo';
import { Fantasma } from './Fantasma';
import { Jogador } from './Jogador';
import type { Labirinto } from './Labirinto';
import { melhor } from './melhor';
import { povoar, type Elenco } from './povoar';
import { resumir, type ResumoDoPacGo } from './resumir';
import { jogarTique } from './tique';

/** No nível fácil os fantasmas passeiam; no difícil, caçam. */
export type Nivel = 'facil' | 'dificil';

/** O jogo PacGo: quem está no labirinto, e o placar. As regras de cada tique ficam em `tique.ts`. */
export class PacGo extends JogoEmTempoReal<EventosDoPacGo> {
  readonly duracaoDoTique = 1000 / SEGUNDO;
  /** As paredes. */
  readonly labirinto: Labirinto;
  /** Um ou dois, pela ordem, mesmo que já estejam sem vidas. */
  readonly jogadores: readonly Jogador[];
  /** Todos, mesmo os que foram comidos. */
  readonly fantasmas: readonly Fantasma[];
  /** O que ainda está no chão, pelo índice da casa. */
  readonly comidas = new Map<number, Comida>();
  /** Enquanto corre, os fantasmas podem ser comidos. */
  readonly poder = new Cronometro();

  /**
   * @param elenco - O labirinto, as entidades e quantas pessoas jogam.
   * @param sorteio - O acaso da partida.
   * @param nivel - Se os fantasmas caçam.
   */
  constructor(
    elenco: Elenco,
    readonly sorteio: Sorteio,
    readonly nivel: Nivel = 'facil',
  ) {
    super();
    this.labirinto = elenco.labirinto;
    const entidades = povoar(elenco, sorteio);
    this.jogadores = entidades.filter((entidade) => entidade instanceof Jogador);
    this.fantasmas = entidades.filter((entidade) => entidade instanceof Fantasma);
    for (const comida of entidades.filter((entidade) => entidade instanceof Comida)) {
      this.comidas.set(this.labirinto.indice(comida.posicao), comida);
    }
  }

  /** Os pontos de todos, somados: em dupla, o placar é um só. */
  get pontos(): number {
    return this.jogadores.reduce((soma, jogador) => soma + jogador.pontos, 0);
  }

  /** Quantas comidas ainda separam os jogadores da vitória. */
  get faltam(): number {
    return [...this.comidas.values()].filter((comida) => comida.obrigatoria).length;
  }

  /** Os jogadores que ainda têm vidas. */
  get vivos(): Jogador[] {
    return this.jogadores.filter((jogador) => jogador.presente);
  }

  /** O jogador mais próximo deste fantasma. Quem está protegido não interessa a ele. */
  presaDe(fantasma: Fantasma): Jogador | undefined {
    const presas = this.vivos.filter((jogador) => !jogador.protecao.correndo);
    return melhor(presas, (presa) => -this.labirinto.passos(fantasma.posicao, presa.posicao));
  }

  /** O único comando é `mover`. Ele só aponta o rumo: quem anda é o tique. */
  executar({ jogador: numero, verbo, argumentos: [direcao] }: Comando): boolean {
    const jogador = this.jogadores[numero - 1];
    if (this.situacao !== 'jogando') throw new JogadaRecusada('A partida já acabou.');
    if (!jogador?.presente) throw new JogadaRecusada(`O jogador ${numero} não está na partida.`);
    if (verbo !== 'mover' || !ehDirecao(direcao)) {
      throw new JogadaRecusada('No PacGo só dá para mover: norte, sul, leste ou oeste.');
    }
    jogador.virar(direcao, this.labirinto);
    return true;
  }

  /** O estado em dados simples. */
  resumir(): ResumoDoPacGo {
    return resumir(this);
  }

  /** O que acontece dez vezes por segundo. */
  protected aoTique(): void {
    jogarTique(this);
  }
}

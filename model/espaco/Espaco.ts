import type { Comando } from '../nucleo/Comando';
import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import { JogoEmTempoReal } from '../nucleo/JogoEmTempoReal';
import { AJUSTES_PADRAO, type Ajustes } from './Ajustes';
import type { Computador } from './computador/Computador';
import type { Corpo } from './Corpo';
import type { Elenco } from './Elenco';
import type { EventosDoEspaco } from './EventosDoEspaco';
import { Jogador } from './Jogador';
import { Mundo } from './Mundo';
import { Nave } from './Nave';
import { Planeta } from './Planeta';
import { obedecer } from './regras/ordens';
import { passarTique } from './regras/tique';
import { resumirEspaco, type ResumoDoEspaco } from './resumirEspaco';

/** O que se escolhe antes de um duelo. */
export interface OpcoesDoEspaco {
  /** O mundo, o planeta, as naves e os tiros. */
  readonly ajustes?: Ajustes;
  /** O id do gato de cada jogador. */
  readonly gatos?: readonly (string | undefined)[];
  /** Quem pilota a segunda nave, se não for uma pessoa. */
  readonly computador?: Computador;
}

/** Entre duas rodadas, quantos segundos há para ver a explosão, e quantos para se preparar. */
const SEGUNDOS = { explosao: 1.75, preparo: 1.25 };

/** O jogo Gatos no Espaço: um duelo em volta de um planeta, até alguém vencer três rodadas. */
export class Espaco extends JogoEmTempoReal<EventosDoEspaco> {
  readonly duracaoDoTique: number;
  /** Quantas rodadas é preciso vencer para ganhar o duelo. */
  readonly meta = 3;
  /** Os números com que cada rodada começa. */
  readonly ajustes: Ajustes;
  /** Onde tudo acontece. */
  readonly mundo: Mundo;
  /** O corpo em volta do qual se duela. */
  readonly planeta: Planeta;
  /** Os dois lados do duelo. */
  readonly jogadores: readonly [Jogador, Jogador];
  /** Quem pilota a segunda nave, se não for uma pessoa. */
  readonly computador: Computador | undefined;
  /** As naves desta rodada, na ordem dos jogadores, mesmo que já tenham explodido. */
  naves: readonly Nave[] = [];
  /** Tudo o que está no espaço agora. */
  corpos: Corpo[] = [];
  /** A rodada atual, contando os empates. */
  rodada = 0;
  /** Só na fase de voo os corpos se mexem. As outras duas são o intervalo entre as rodadas. */
  fase: 'voo' | keyof typeof SEGUNDOS = 'voo';
  private fimDaFase = 0;
  private ultimoId = 0;

  /**
   * @param elenco - Os gatos, e os corpos a mais.
   * @param opcoes - O que foi escolhido. Sem nada, são duas pessoas e os ajustes de sempre.
   */
  constructor(
    private readonly elenco: Elenco,
    { ajustes = AJUSTES_PADRAO, gatos = [], computador }: OpcoesDoEspaco = {},
  ) {
    super();
    this.ajustes = ajustes;
    this.computador = computador;
    this.duracaoDoTique = 1000 / ajustes.tiquesPorSegundo;
    this.mundo = new Mundo(ajustes.mundo.largura, ajustes.mundo.altura);
    this.planeta = new Planeta(ajustes.planeta);
    this.jogadores = [
      new Jogador(1, ajustes.naves[0].nome, elenco.gatoDe(1, gatos[0])),
      new Jogador(2, ajustes.naves[1].nome, elenco.gatoDe(2, gatos[1])),
    ];
    this.montarRodada();
  }

  /** As naves que ainda não explodiram. */
  get navesInteiras(): Nave[] {
    return this.naves.filter((nave) => this.corpos.includes(nave));
  }

  /** Os corpos que não são naves. */
  get outrosCorpos(): Corpo[] {
    return this.corpos.filter((corpo) => !(corpo instanceof Nave));
  }

  /** Há quantos segundos o duelo começou, arredondando para cima. */
  get segundos(): number {
    return Math.ceil((this.turno * this.duracaoDoTique) / 1000);
  }

  /** Quem ganhou o duelo, se alguém já ganhou. */
  get campeao(): Jogador | undefined {
    return this.jogadores.find(({ pontos }) => pontos >= this.meta);
  }

  /** Anota o que um jogador quer. Quem cumpre é o próximo tique. */
  executar(comando: Comando): boolean {
    if (this.situacao !== 'jogando') throw new JogadaRecusada('O duelo já acabou.');
    if (comando.jogador === this.computador?.jogador) {
      throw new JogadaRecusada(`Quem pilota a nave ${comando.jogador} é o computador.`);
    }
    obedecer(comando, this);
    return true;
  }

  /** O estado em dados simples. */
  resumir(): ResumoDoEspaco {
    return resumirEspaco(this);
  }

  /** Põe um corpo no espaço. */
  acrescentar(corpo: Corpo): void {
    corpo.id = ++this.ultimoId;
    this.corpos.push(corpo);
  }

  /** Tira um corpo do espaço. */
  remover(corpo: Corpo): void {
    this.corpos = this.corpos.filter((outro) => outro !== corpo);
  }

  /** Faz os corpos voarem, ou o intervalo passar. */
  protected aoTique(): void {
    if (this.fase === 'voo') {
      for (const comando of this.computador?.pilotar(this) ?? []) obedecer(comando, this);
      passarTique(this);
      if (this.navesInteiras.length < this.naves.length) this.decidirRodada();
    } else if (this.turno >= this.fimDaFase) {
      if (this.fase === 'explosao') this.prepararRodada();
      else this.largar();
    }
  }

  private decidirRodada(): void {
    const vencedor = this.navesInteiras[0]?.jogador;
    if (vencedor) vencedor.pontos++;
    this.anunciar('decidiu', { vencedor });
    this.esperar('explosao');
    if (!this.campeao) return;
    // Entre duas pessoas, sempre há quem comemore: derrota é só perder para o computador.
    this.terminar(this.campeao.numero === this.computador?.jogador ? 'derrota' : 'vitoria');
  }

  private prepararRodada(): void {
    this.montarRodada();
    this.anunciar('preparou', { rodada: this.rodada });
    this.esperar('preparo');
  }

  private largar(): void {
    for (const { manche } of this.jogadores) manche.esquecerToques();
    this.fase = 'voo';
    this.anunciar('largou', undefined);
  }

  private esperar(fase: keyof typeof SEGUNDOS): void {
    this.fase = fase;
    this.fimDaFase = this.turno + SEGUNDOS[fase] * this.ajustes.tiquesPorSegundo;
  }

  private montarRodada(): void {
    const { jogadores, ajustes } = this;
    this.rodada++;
    this.naves = [
      new Nave(jogadores[0], ajustes.naves[0]),
      new Nave(jogadores[1], ajustes.naves[1]),
    ];
    this.corpos = [];
    for (const corpo of [...this.naves, this.planeta, ...this.elenco.criarCorpos()]) {
      this.acrescentar(corpo);
    }
  }
}

import { ordemDeLeitura } from '../grade/posicoes';
import type { Comando } from '../nucleo/Comando';
import { Jogo, type Resumo } from '../nucleo/Jogo';
import type { Partida } from '../nucleo/Partida';
import type { Posicao } from '../nucleo/Posicao';
import type { Sorteio } from '../nucleo/Sorteio';
import type { Vigia } from '../nucleo/Vigia';
import { Bussola } from './Bussola';
import type { Caverna } from './Caverna';
import type { Heroi } from './entidades/herois/Heroi';
import type { EventosDoSubmundo } from './EventosDoSubmundo';
import type { FabricaDeEntidade } from './fabricas/FabricaDeEntidade';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import { executarAcao } from './regras/acoes';
import { examinar } from './regras/exame';
import { preverCombate, type Previsao } from './regras/previsao';
import type { Sala } from './Sala';
import type { Terreno } from './Terreno';
import { Visao } from './Visao';

/** Uma partida de O Submundo de Wumboss. */
export type PartidaDoSubmundo = Partida<Submundo>;

/** O jogo O Submundo de Wumboss: um herói, uma caverna e as regras que valem lá dentro. */
export class Submundo extends Jogo<EventosDoSubmundo> {
  /** A sala em que o herói está. */
  sala: Sala;
  /** Quantos inimigos já caíram. */
  inimigosDerrotados = 0;
  /** O que o herói vê e lembra. */
  readonly visao = new Visao(this);
  /** O objetivo, os perigos e as fugas. */
  readonly bussola = new Bussola(this);

  /**
   * Joga o herói na primeira sala.
   *
   * @param caverna - As salas, já prontas.
   * @param heroi - Quem vai tentar sair de lá.
   * @param fabrica - Cria o que surgir durante a partida.
   * @param sorteio - O acaso desta partida.
   */
  constructor(
    public caverna: Caverna,
    public heroi: Heroi,
    readonly fabrica: FabricaDeEntidade,
    readonly sorteio: Sorteio,
  ) {
    super();
    this.sala = caverna.sala(1);
    this.comecar(caverna, heroi);
  }

  /** Quem chama os ganchos. É o da fábrica, que já chama alguns antes de o jogo existir. */
  get vigia(): Vigia {
    return this.fabrica.vigia;
  }

  /** Leva o jogo ao turno 0, com este herói no começo desta caverna. */
  comecar(caverna: Caverna, heroi: Heroi): void {
    [this.caverna, this.heroi, this.sala] = [caverna, heroi, caverna.sala(1)];
    [this.situacao, this.turno, this.inimigosDerrotados] = ['jogando', 0, 0];
    this.receberHeroi(caverna.inicio);
    this.visao.atualizar();
    examinar(this);
  }

  /** Aplica um comando: `mover`, `atacar`, `esperar`, `equipar`, `beber`, `usar`, `olhar`, `mochila`. */
  executar(comando: Comando): boolean {
    const mudou = executarAcao(comando, this);
    if (mudou) examinar(this);
    return mudou;
  }

  /** Leva o herói a outra sala, para a casa livre mais próxima da pedida. */
  levarHeroi(sala: Sala, posicao: Posicao): void {
    this.sala.retirar(this.heroi);
    for (const um of this.sala.inimigos) this.vigia.tentar(um, 'acalmar', () => um.acalmar());
    this.sala = sala;
    this.receberHeroi(sala.casaLivrePertoDe(posicao) ?? posicao);
  }

  /** Põe um item ou um inimigo novo na sala. Um inimigo precisa de uma casa sem outra criatura. */
  fazerSurgir(entidade: Item | Inimigo, posicao: Posicao): void {
    this.sala.colocar(entidade, posicao);
    this.anunciar('surgiu', { entidade });
  }

  /** Conta algo a quem joga. */
  narrar(texto: string): void {
    this.anunciar('narrou', { texto });
  }

  /** Um inimigo caiu. Em uma caverna sem saída, derrotar o último é a vitória. */
  contarInimigoDerrotado(): void {
    this.inimigosDerrotados++;
    this.sala.avisarTerrenos();
    const { salas } = this.caverna;
    const limpa = salas.every((sala) => sala.inimigos.length === 0);
    if (limpa && salas.every((sala) => sala.saidas.length === 0)) this.terminar('vitoria');
  }

  /** Por que o herói não pode entrar neste terreno, ou usar este item; `undefined` se pode. */
  impedimento(alvo: Terreno | Item): string | undefined {
    return this.vigia.perguntar(alvo, 'impedimento', this.heroi);
  }

  /** O que aconteceria em uma troca de golpes com este inimigo. Não muda nada. */
  prever(inimigo: Inimigo): Previsao {
    return preverCombate(inimigo, this);
  }

  /** Tudo o que há na sala atual, visto ou não: o herói, e depois o resto em ordem de leitura. */
  resumir(): Resumo {
    const outros = this.sala.ocupantes.filter((ocupante) => ocupante !== this.heroi);
    outros.sort((a, b) => ordemDeLeitura(a.posicao, b.posicao));
    const entidades = [this.heroi, ...outros].map((ocupante) => ({
      tipo: ocupante.tipo,
      ...ocupante.posicao,
      ...(ocupante.categoria === 'item'
        ? { quantidade: ocupante.quantidade }
        : { vida: ocupante.vida }),
    }));
    return { jogo: 'wumboss', situacao: this.situacao, turno: this.turno, entidades };
  }

  private receberHeroi(posicao: Posicao): void {
    this.sala.colocar(this.heroi, posicao);
    this.anunciar('entrou', { sala: this.sala, primeiraVez: !this.sala.visitada });
    this.sala.visitada = true;
  }
}

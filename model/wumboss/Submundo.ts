import { ordemDeLeitura } from '../grade/posicoes';
import type { Comando } from '../nucleo/Comando';
import { Jogo, type Resumo } from '../nucleo/Jogo';
import type { Partida } from '../nucleo/Partida';
import type { Posicao } from '../nucleo/Posicao';
import type { Sorteio } from '../nucleo/Sorteio';
import type { Vigia } from '../nucleo/Vigia';
import { Bussola } from './Bussola';
import type { Caverna } from './Caverna';
import type { Conversa } from './Conversa';
import type { Heroi } from './entidades/herois/Heroi';
import type { EventosDoSubmundo } from './EventosDoSubmundo';
import type { FabricaDeEntidade } from './fabricas/FabricaDeEntidade';
import type { Item } from './Item';
import type { Personagem } from './Personagem';
import { trazerSeguidores } from './regras/companhia';
import { examinar } from './regras/exame';
import { jogar } from './regras/jogada';
import { preverCombate, type Previsao } from './regras/previsao';
import { conferirMeta, conferirSeAcabouABriga } from './vitoria';
import { Repertorio } from './Repertorio';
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
  /** A fala que espera uma resposta. Qualquer jogada a encerra. */
  conversa: Conversa | undefined = undefined;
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
   * @param repertorio - As jogadas que existem.
   */
  constructor(
    public caverna: Caverna,
    public heroi: Heroi,
    readonly fabrica: FabricaDeEntidade,
    readonly sorteio: Sorteio,
    readonly repertorio = new Repertorio([]),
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
    this.conversa = undefined;
    this.repertorio.renovar();
    this.receberHeroi(caverna.inicio);
    this.visao.atualizar();
    examinar(this);
  }

  /** Entrega o comando à ação que tem o verbo dele. */
  executar(comando: Comando): boolean {
    const { conversa } = this;
    const mudou = jogar(comando, this);
    if (!mudou) return false;
    if (this.conversa === conversa) this.conversa = undefined;
    this.concluirJogada();
    return true;
  }

  /** Confere o que ficou de uma jogada: a meta, os defeitos, e se ainda há com quem conversar. */
  concluirJogada(): void {
    conferirMeta(this);
    examinar(this);
    const quemFala = this.conversa?.com;
    const ouvindo =
      quemFala && this.situacao === 'jogando' && this.sala.ocupantes.includes(quemFala);
    if (!ouvindo) this.conversa = undefined;
  }

  /** Leva o herói a outra sala, para a casa livre mais próxima da pedida. */
  levarHeroi(sala: Sala, posicao: Posicao): void {
    const anterior = this.sala;
    anterior.retirar(this.heroi);
    for (const um of anterior.personagens) this.vigia.tentar(um, 'acalmar', () => um.acalmar());
    this.sala = sala;
    this.receberHeroi(sala.casaLivrePertoDe(posicao) ?? posicao);
    trazerSeguidores(anterior, this);
  }

  /** Põe um item ou uma criatura na sala. Uma criatura precisa de uma casa sem outra. */
  fazerSurgir(entidade: Item | Personagem, posicao: Posicao): void {
    this.sala.colocar(entidade, posicao);
    this.anunciar('surgiu', { entidade });
  }

  /** Conta algo a quem joga. */
  narrar(texto: string): void {
    this.anunciar('narrou', { texto });
  }

  /** Avisa tudo o que está ligado à origem de que ela foi ativada ou, com `false`, desativada. */
  acionar(origem: Terreno | Personagem, ativa = true): void {
    for (const destino of origem.ligacoes) {
      this.vigia.tentar(destino, 'aoSerAcionado', () => destino.aoSerAcionado(ativa, this));
    }
  }

  /** Um inimigo caiu. Em uma caverna sem saída, derrotar o último é a vitória. */
  contarInimigoDerrotado(): void {
    this.inimigosDerrotados++;
    conferirSeAcabouABriga(this);
  }

  /** Por que o herói não pode entrar neste terreno, ou usar este item; `undefined` se pode. */
  impedimento(alvo: Terreno | Item): string | undefined {
    return this.vigia.perguntar(alvo, 'impedimento', this.heroi);
  }

  /** O que aconteceria em uma troca de golpes com este inimigo. Não muda nada. */
  prever(inimigo: Personagem): Previsao {
    return preverCombate(inimigo, this);
  }

  /** Tudo o que há na sala atual, visto ou não: o herói, e depois o resto em ordem de leitura. */
  resumir(): Resumo {
    const outros = this.sala.ocupantes.filter((ocupante) => ocupante !== this.heroi);
    outros.sort((a, b) => ordemDeLeitura(a.posicao, b.posicao));
    const entidades = [this.heroi, ...outros].map((ocupante) => ocupante.resumirParaFora());
    return { jogo: 'wumboss', situacao: this.situacao, turno: this.turno, entidades };
  }

  private receberHeroi(posicao: Posicao): void {
    this.sala.colocar(this.heroi, posicao);
    this.anunciar('entrou', { sala: this.sala, primeiraVez: !this.sala.visitada });
    this.sala.visitada = true;
  }
}

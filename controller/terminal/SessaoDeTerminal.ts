import type { Sessao } from '../Sessao';

/** O que a sessão pede a uma mesa. */
export interface MesaDeTerminal {
  /** Conta às telas como a partida começa. */
  comecar(): void;
  /** Cumpre um comando em texto. */
  enviar(texto: string): void;
  /** Desmonta a partida. */
  encerrar(): void;
}

/** Uma tela de texto só escreve quando mandam: um comando pode valer muitos turnos. */
export interface TelaDeTerminal {
  /** Escreve o que houve desde a última vez. */
  mostrar(): void;
}

/** Uma partida, e a tela que a observa. */
export interface Rodada<M> {
  /** A partida. */
  readonly mesa: M;
  /** A tela. */
  readonly tela: TelaDeTerminal;
}

/** Uma pessoa, ou um roteiro, jogando no terminal: uma mesa de cada vez, até `sair`. */
export class SessaoDeTerminal<M extends MesaDeTerminal = MesaDeTerminal> implements Sessao {
  /** Se ainda quer mais comandos. */
  aberta = true;
  private rodada: Rodada<M>;
  private linha: number | undefined;

  /** @param montar - Monta a primeira rodada, e outra a cada `recomecar`. */
  constructor(
    private readonly montar: (sessao: SessaoDeTerminal<M>, primeira: boolean) => Rodada<M>,
  ) {
    this.rodada = montar(this, true);
  }

  /** A partida em andamento. */
  get mesa(): M {
    return this.rodada.mesa;
  }

  /** Começa a partida e a mostra. */
  comecar(): void {
    this.mesa.comecar();
    this.rodada.tela.mostrar();
  }

  /** Cumpre um comando. Se ele veio de um arquivo, recebe também o número da linha. */
  receber(texto: string, linha?: number): void {
    this.linha = linha;
    this.mesa.enviar(texto);
    this.rodada.tela.mostrar();
  }

  /** Põe, antes de uma reclamação, a linha do comando que a causou. */
  situar(motivo: string): string {
    return this.linha ? `Linha ${this.linha}: ${motivo}` : motivo;
  }

  /** Troca a mesa por outra, no começo da mesma partida. */
  recomecar(): void {
    this.mesa.encerrar();
    this.rodada = this.montar(this, false);
    this.mesa.comecar();
  }

  /** Para de receber comandos. */
  sair(): void {
    this.aberta = false;
  }
}

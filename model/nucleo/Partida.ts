import mitt from 'mitt';
import type { Comando } from './Comando';
import { JogadaRecusada } from './erros/JogadaRecusada';
import type { EventosDaPartida } from './EventosDaPartida';
import type { Jogo } from './Jogo';

/** Um comando que foi aceito, e quando. */
export interface Lance {
  /** O turno, ou tique, em que ele chegou. */
  readonly turno: number;
  /** O comando. */
  readonly comando: Comando;
  /** Se quem o cumpriu não foram as regras, e sim um verbo que mexeu no jogo por conta própria. */
  readonly avulso?: true;
}

/** Tudo o que se pode observar na partida de um jogo: os eventos comuns e os dele. */
export type EventosDe<J extends Jogo> = EventosDaPartida & J['eventos'];

/**
 * Uma partida de um jogo. É a única porta do modelo: os comandos entram por `executar`, e as
 * notícias saem por `observar`.
 */
export class Partida<J extends Jogo = Jogo> {
  /** Os comandos aceitos, em ordem. Com eles e a semente, a partida pode ser repetida. */
  readonly historico: Lance[] = [];
  /** As ajudas já usadas, como `desfazer` e `dica`. Partida com ajuda não vale recorde. */
  readonly ajudas = new Set<string>();
  private readonly emissor = mitt<Record<string, unknown>>();

  /** @param jogo - As regras e o estado. Fora do modelo, é só para leitura. */
  constructor(readonly jogo: J) {}

  /** Chama o observador a cada evento deste tipo. Devolve a função que cancela a inscrição. */
  observar<Tipo extends keyof EventosDe<J> & string>(
    tipo: Tipo,
    observador: (dados: EventosDe<J>[Tipo]) => void,
  ): () => void {
    const repassar = (dados: unknown): void => observador(dados as EventosDe<J>[Tipo]);
    this.emissor.on(tipo, repassar);
    return () => this.emissor.off(tipo, repassar);
  }

  /** Avisa os observadores de um evento comum a todos os jogos. */
  publicar<Tipo extends keyof EventosDaPartida>(tipo: Tipo, dados: EventosDaPartida[Tipo]): void {
    this.emissor.emit(tipo, dados);
  }

  /** Conta aos observadores como a partida começa. Chame depois que todos se inscreverem. */
  comecar(): void {
    this.publicar('comecou', undefined);
    this.publicarAnuncios();
    this.publicar('mudou', undefined);
  }

  /** Entrega um comando às regras e diz se ele foi aceito. */
  executar(comando: Comando): boolean {
    this.publicar('pediu', { comando });
    const turno = this.jogo.turno;
    let mudou: boolean;
    try {
      mudou = this.jogo.executar(comando);
    } catch (erro) {
      if (!(erro instanceof JogadaRecusada)) throw erro;
      // O que foi anunciado antes da recusa não chegou a acontecer.
      this.jogo.recolherAnuncios();
      this.publicar('recusou', { motivo: erro.message });
      return false;
    }
    if (mudou) this.historico.push({ turno, comando });
    this.concluirPasso(mudou);
    return true;
  }

  /** Passa um tique do relógio, nos jogos em tempo real. */
  avancar(): void {
    if (this.jogo.situacao === 'jogando') this.concluirPasso(this.jogo.avancar());
  }

  /** Dispensa todos os observadores. */
  encerrar(): void {
    this.emissor.all.clear();
  }

  private concluirPasso(mudou: boolean): void {
    this.publicarAnuncios();
    if (!mudou) return;
    this.publicar('mudou', undefined);
    const { situacao } = this.jogo;
    if (situacao !== 'jogando') this.publicar('terminou', { situacao });
  }

  /** Conta aos observadores o que o jogo anunciou. */
  publicarAnuncios(): void {
    for (const { tipo, dados } of this.jogo.recolherAnuncios()) this.emissor.emit(tipo, dados);
  }
}

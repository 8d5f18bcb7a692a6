import mitt from 'mitt';
import type { Jogo } from './Jogo';

/**
 * Uma partida de um jogo. É a única porta do modelo: as jogadas entram por `executar`, e as
 * notícias saem por `observar`.
 */
export class Partida<J extends Jogo = Jogo> {
  private readonly emissor = mitt<Record<string, unknown>>();

  /** @param jogo - As regras e o estado. Fora do modelo, é só para leitura. */
  constructor(readonly jogo: J) {}

  /** Chama o observador a cada evento deste tipo. */
  observar(tipo: string, observador: (dados: unknown) => void): void {
    this.emissor.on(tipo, observador);
  }

  /** Conta aos observadores como a partida começa. Chame depois que todos se inscreverem. */
  comecar(): void {
    this.publicarAnuncios();
    this.emissor.emit('mudou');
  }

  /** Faz uma jogada, e só depois conta aos observadores o que aconteceu. */
  executar(jogada: () => void): void {
    if (this.jogo.situacao !== 'jogando') return;
    jogada();
    this.publicarAnuncios();
    this.emissor.emit('mudou');
  }

  private publicarAnuncios(): void {
    for (const { tipo, dados } of this.jogo.recolherAnuncios()) this.emissor.emit(tipo, dados);
  }
}

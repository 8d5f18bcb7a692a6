import { inject, injectable } from 'inversify';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { narrarPartida, type Tom } from '../texto/narrarPartida';
import { PARTIDA } from '../tokens';
import { criar, regiao } from './dom';

const MAXIMO_DE_MENSAGENS = 100;

/** O diário da partida. É uma região viva: um leitor de tela lê cada mensagem que chega. */
@injectable()
export class PainelDeMensagens {
  private readonly diario = regiao('mensagens');
  private recentes: HTMLElement[] = [];
  private jogadaAberta = false;

  /** @param partida - O que narrar. */
  constructor(@inject(PARTIDA) partida: PartidaDoSubmundo) {
    this.diario.replaceChildren();
    narrarPartida(partida, (texto, tom) => this.escrever(texto, tom));
  }

  private escrever(texto: string, tom: Tom): void {
    if (!this.jogadaAberta) this.abrirJogada();
    // Quem esbarra dez vezes na parede não precisa de dez avisos.
    const ultima = this.diario.lastElementChild;
    if (tom === 'recusa' && ultima?.textContent === texto) ultima.remove();

    const mensagem = criar('p', `${tom} recente`, texto);
    this.recentes.push(mensagem);
    this.diario.append(mensagem);
    if (this.diario.childElementCount > MAXIMO_DE_MENSAGENS)
      this.diario.firstElementChild?.remove();
  }

  /** As mensagens de uma jogada chegam todas de uma vez, e ficam em destaque até a próxima. */
  private abrirJogada(): void {
    for (const mensagem of this.recentes) mensagem.classList.remove('recente');
    this.recentes = [];
    this.jogadaAberta = true;
    queueMicrotask(() => {
      this.jogadaAberta = false;
      // O diário cresce de baixo para cima; só um texto mais alto que ele precisa voltar ao começo.
      const { diario } = this;
      const ultima = this.recentes.at(-1);
      diario.scrollTop = ultima?.offsetTop ?? diario.scrollHeight;
    });
  }
}

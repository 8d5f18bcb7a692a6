import { inject, injectable, preDestroy } from 'inversify';
import type { PartidaObservada } from '../PartidaObservada';
import { narrarPartida, type Tom } from '../texto/narrarPartida';
import { PARTIDA } from '../../tokens';
import { comAtributos, criar, regiao } from '../../comum/dom/dom';

const MAXIMO_DE_MENSAGENS = 100;

/** O diário da partida. É uma região viva: um leitor de tela lê cada mensagem que chega. */
@injectable()
export class PainelDeMensagens {
  private readonly diario = regiao('mensagens');
  // O diário encolhe quando aparece um inimigo, e isso não pode esconder a última mensagem.
  private readonly vigia = new ResizeObserver(() => this.rolar());
  private recentes: HTMLElement[] = [];
  private jogadaAberta = false;

  /** @param partida - O que narrar. */
  constructor(@inject(PARTIDA) partida: PartidaObservada) {
    this.diario.replaceChildren();
    this.vigia.observe(this.diario);
    narrarPartida(partida, (texto, tom) => this.escrever(texto, tom), 'teclas');
    partida.observar('mudou', () => this.abrirJogada());
  }

  /** Para de vigiar o tamanho do diário. */
  @preDestroy()
  desligar(): void {
    this.vigia.disconnect();
  }

  /** Acrescenta uma mensagem. */
  escrever(texto: string, tom: Tom): void {
    const { diario } = this;
    this.abrirJogada();
    // Quem esbarra dez vezes na parede não precisa de dez avisos.
    const ultima = diario.lastElementChild;
    if (tom === 'recusa' && ultima?.textContent === texto) ultima.remove();

    const mensagem = desenharMensagem(texto, `${tom} recente`);
    this.recentes.push(mensagem);
    diario.append(mensagem);
    if (diario.childElementCount > MAXIMO_DE_MENSAGENS) diario.firstElementChild?.remove();
  }

  /** Põe no começo as mensagens de antes de a partida ser salva. O leitor de tela não as anuncia. */
  relembrar(mensagens: readonly (readonly [texto: string, tom: Tom])[]): void {
    const antigas = mensagens
      .slice(-MAXIMO_DE_MENSAGENS)
      .map(([texto, tom]) => comAtributos(desenharMensagem(texto, tom), { 'aria-live': 'off' }));
    this.diario.prepend(...antigas);
  }

  /** As mensagens de uma jogada chegam todas de uma vez, e ficam em destaque até a próxima. */
  private abrirJogada(): void {
    if (this.jogadaAberta) return;
    for (const mensagem of this.recentes) mensagem.classList.remove('recente');
    this.recentes = [];
    this.jogadaAberta = true;
    queueMicrotask(() => {
      this.jogadaAberta = false;
      if (this.recentes.length > 0) this.rolar();
    });
  }

  /** Vai até o fim, a não ser que isso esconda o começo da última mensagem ou um aviso de perigo. */
  private rolar(): void {
    const perigo = this.recentes.findLast((mensagem) => mensagem.classList.contains('perigo'));
    this.diario.scrollTop = (perigo ?? this.recentes.at(-1))?.offsetTop ?? this.diario.scrollHeight;
  }
}

function desenharMensagem(texto: string, classes: string): HTMLElement {
  // Cada linha fica com a sua quebra, para o leitor de tela não a emendar na seguinte.
  const linhas = (texto.match(/.+\n?/g) ?? []).map((linha) => criar('span', '', linha));
  return criar('p', classes, ...linhas);
}

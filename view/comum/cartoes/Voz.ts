import { comAtributos, criar } from '../dom/dom';

/** Uma região viva só fala se já estava na página antes de o texto chegar. */
const ESPERA = 300;

/**
 * Conta ao leitor de tela o que há em um cartão. O `<dialog>` é sempre o mesmo, e o foco vai direto a
 * um botão: sem isto, ninguém ouviria que o cartão mudou, nem o que está escrito nele.
 */
export class Voz {
  private readonly fala = comAtributos(criar('p'), { 'aria-live': 'polite' });
  private espera: number | undefined;

  /** @param dialogo - Onde os cartões aparecem. */
  constructor(private readonly dialogo: HTMLDialogElement) {
    // Em uma árvore à parte, a fala não conta como um segundo texto igual ao do cartão.
    const caixa = dialogo.appendChild(criar('div', 'so-para-leitores'));
    caixa.attachShadow({ mode: 'closed' }).append(this.fala);
  }

  /** Diz o título, se vier; o texto do cartão, se ele for inédito; e o botão que tem o foco. */
  anunciar(titulo: string | false, inedito: boolean): void {
    this.espera = window.setTimeout(() => {
      // O Orca não anuncia o foco que vem do palco, nem o de um botão que deixou de existir.
      const botao = this.dialogo.querySelector<HTMLElement>('button:focus');
      const partes = [titulo, inedito && this.texto?.innerText, botao?.innerText];
      this.fala.textContent = partes
        .filter(Boolean)
        .join('\n')
        .replace(/([^\s.!?:])\s*\n\s*/g, '$1. ');
    }, ESPERA);
  }

  /** Esquece o cartão anterior. */
  calar(): void {
    clearTimeout(this.espera);
    this.fala.textContent = '';
  }

  /** Os campos e os botões se apresentam sozinhos, quando chega a vez deles. */
  private get texto(): HTMLElement | null {
    const corpo = this.dialogo.querySelector<HTMLElement>('.corpo');
    return corpo?.querySelector('button, input') ? corpo.querySelector(':scope > p') : corpo;
  }
}

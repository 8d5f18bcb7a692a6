import { andarDeLado, andarNaVertical } from './andarPeloCartao';
import type { Escudo } from './Escudo';

/** Deixa um controle de videogame mover o foco pelo cartão que está na tela. */
export class FocoDoCartao {
  /**
   * Passa a vigiar o teclado e o mouse: quem volta a eles volta a ver as dicas de teclas.
   *
   * @param escudo - Quem protege o cartão que acaba de aparecer.
   */
  constructor(private readonly escudo: Escudo) {
    const { classList } = document.body;
    for (const evento of ['keydown', 'pointerup']) {
      addEventListener(evento, ({ isTrusted }) => isTrusted && classList.remove('com-manete'));
    }
  }

  /** Se há um cartão na tela. */
  get emUmCartao(): boolean {
    return this.dialogo !== null;
  }

  /** Mostra as dicas de botões no lugar das de teclas. */
  mostrarManete(): void {
    document.body.classList.toggle('com-manete', true);
  }

  /** Toma nota de um botão apertado, e diz se ele ainda era para o jogo que o cartão cobriu. */
  chegouTarde(botao: string): boolean {
    return this.escudo.barra(`manete ${botao}`);
  }

  /** Finge uma tecla, com o número do jogador no `detail`, e diz se alguém ficou com ela. */
  teclar(code: string | undefined, jogador: number, repeat: boolean): boolean {
    // Só o Esc sobe até a janela, que fecha o cartão.
    const jeito = { code, key: code, repeat, detail: jogador, bubbles: code === 'Escape' };
    const tecla = new KeyboardEvent('keydown', { ...jeito, cancelable: true });
    return !document.activeElement?.dispatchEvent(tecla);
  }

  /** Aciona o que está em foco. */
  acionar(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.click();
  }

  /** Vai ao que vem antes (-1) ou depois (1). */
  andarDeLado(passo: number): void {
    if (this.dialogo) andarDeLado(this.dialogo, passo);
  }

  /** Vai ao que está acima (-1) ou abaixo (1). */
  andarNaVertical(passo: number): void {
    if (this.dialogo) andarNaVertical(this.dialogo, passo);
  }

  private get dialogo(): Element | null {
    return document.querySelector('dialog[open]');
  }
}

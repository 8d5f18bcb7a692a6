import { criar } from '../dom/dom';

/** Quanto tempo sem apertar mostra que a pessoa parou de jogar e viu o cartão, em milissegundos. */
const SOSSEGO = 1000;
/** Até quanto tempo depois de um toque outro, no mesmo lugar, é só a repetição dele. */
const TOQUE_DUPLO = 500;
const PONTEIRO = 'ponteiro';

/**
 * Protege o cartão que acaba de aparecer do que não era para ele. Um cartão pedido só ignora o
 * segundo toque de um toque duplo. Um inesperado ignora as teclas, os botões e os toques com que se
 * vinha jogando, enquanto eles continuarem chegando; todo o resto vale na hora.
 */
export class Escudo {
  /** Fica por cima do cartão, e recebe os toques no lugar dele. */
  private readonly placa = criar('div', 'escudo');
  /** O que foi apertado desde que a tela ficou livre. */
  private readonly doJogo = new Set<string>();
  private barrados = new Set<string>();
  private toque: PointerEvent | undefined;
  private prazo = 0;
  private relogio: number | undefined;

  /** @param dialogo - Onde os cartões aparecem. */
  constructor(private readonly dialogo: HTMLDialogElement) {
    addEventListener('keydown', (evento) => this.aoTeclar(evento), true);
    addEventListener('pointerdown', (evento) => this.aoTocar(evento), true);
    addEventListener('pointerup', (evento) => this.aoTocar(evento), true);
    // Um clique na placa não tira o foco do botão.
    this.placa.onmousedown = (evento) => evento.preventDefault();
  }

  /** Passa a proteger o cartão que entrou na tela. Se não há mais nenhum, só sai da frente. */
  erguer(inesperado: boolean): void {
    this.baixar();
    const { dialogo, placa, toque } = this;
    if (!dialogo.open) return;
    if (inesperado) {
      this.barrados = new Set(this.doJogo);
      placa.removeAttribute('style');
      if (this.barrados.has(PONTEIRO)) dialogo.append(placa);
      this.esperar(SOSSEGO);
    } else if (toque && performance.now() - toque.timeStamp < TOQUE_DUPLO) {
      placa.style.clipPath = `circle(2.5rem at ${toque.clientX}px ${toque.clientY}px)`;
      dialogo.append(placa);
      this.esperar(TOQUE_DUPLO);
    }
    this.doJogo.clear();
  }

  /** Toma nota de um aperto, como `Space` ou `manete a`, e diz se o cartão deve ignorá-lo. */
  barra(aperto: string): boolean {
    if (!this.dialogo.open) this.doJogo.add(aperto);
    if (!this.barrados.has(aperto)) return false;
    this.dialogo.classList.add('surdo');
    this.esperar(this.prazo);
    return true;
  }

  private aoTeclar(evento: KeyboardEvent): void {
    const { code, repeat, ctrlKey, altKey, metaKey } = evento;
    this.toque = undefined;
    // O cartão já ignora uma tecla segurada, e quem a solta para apertar de novo sabe o que quer.
    if (repeat) this.barrados.delete(code);
    if (code === 'Tab' || ctrlKey || altKey || metaKey || !this.barra(code)) return;
    evento.preventDefault();
    evento.stopImmediatePropagation();
  }

  private aoTocar(evento: PointerEvent): void {
    this.toque = evento;
    if (!this.barra(PONTEIRO) && evento.target === this.placa) this.esperar(this.prazo);
  }

  private esperar(prazo: number): void {
    this.prazo = prazo;
    this.dialogo.classList.add('protegido');
    clearTimeout(this.relogio);
    this.relogio = window.setTimeout(() => this.baixar(), prazo);
  }

  private baixar(): void {
    clearTimeout(this.relogio);
    this.barrados.clear();
    this.placa.remove();
    this.dialogo.classList.remove('protegido', 'surdo');
  }
}

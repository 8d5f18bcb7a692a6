import type { Posicao } from '../../../model/nucleo/Posicao';
import { criarTela, LADO } from '../../../view/comum/arte/Arte';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import type { Cores } from './cores';
import { EM_BRANCO, type Letras } from './Desenho';
import { pintarLetras } from './miniatura';
import { letraEm } from './pinceis';

const SETAS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** O que a prancheta conta. Um traço são vários toques e, no fim, um `aoSoltar`. */
export interface OuvintesDaPrancheta {
  /** Com `apagando`, o toque veio do botão direito ou da tecla Delete. */
  readonly aoTocar: (de: Posicao, ate: Posicao, apagando: boolean) => void;
  readonly aoSoltar: () => void;
}

/** O quadro ampliado. Mouse, dedo e teclado viram os mesmos toques. */
export class Prancheta {
  private readonly pincel = criarTela();
  private readonly mira = criar('div', 'mira');
  /** A área de pintar. */
  readonly elemento = comAtributos(criar('div', 'prancheta', this.pincel.canvas, this.mira), {
    role: 'application',
    tabindex: 0,
    'aria-label': 'Desenho de 16 por 16. As setas andam, Espaço pinta e Delete apaga.',
  });
  /** Diz em que pixel está a mira, e a cor dele. */
  readonly legenda = comAtributos(criar('p', 'nota'), { role: 'status' });
  private cursor: Posicao = { x: 7, y: 7 };
  private letras = EM_BRANCO;

  constructor(
    private readonly cores: Cores,
    private readonly ouvintes: OuvintesDaPrancheta,
  ) {
    const { elemento } = this;
    elemento.addEventListener('pointerdown', (evento) => {
      elemento.setPointerCapture(evento.pointerId);
      this.apontar(this.pixelDe(evento));
      ouvintes.aoTocar(this.cursor, this.cursor, evento.button === 2);
    });
    elemento.addEventListener('pointermove', (evento) => {
      const de = this.cursor;
      this.apontar(this.pixelDe(evento));
      const arrastando = elemento.hasPointerCapture(evento.pointerId);
      if (arrastando) ouvintes.aoTocar(de, this.cursor, evento.buttons === 2);
    });
    elemento.addEventListener('lostpointercapture', ouvintes.aoSoltar);
    elemento.addEventListener('contextmenu', (evento) => evento.preventDefault());
    elemento.addEventListener('keydown', (evento) => this.aoApertar(evento));
  }

  /** Troca o que está desenhado. */
  mostrar(letras: Letras): void {
    this.letras = letras;
    pintarLetras(letras, this.cores, this.pincel);
    this.apontar(this.cursor);
  }

  private aoApertar(evento: KeyboardEvent): void {
    const [de, seta] = [this.cursor, SETAS[evento.key]];
    const apagando = evento.key === 'Delete' || evento.key === 'Backspace';
    if (!seta && !apagando && evento.key !== ' ' && evento.key !== 'Enter') return;
    evento.preventDefault();
    if (seta) this.apontar({ x: de.x + seta[0], y: de.y + seta[1] });
    if (seta && !evento.shiftKey) return;
    this.ouvintes.aoTocar(de, this.cursor, apagando);
    this.ouvintes.aoSoltar();
  }

  private pixelDe({ clientX, clientY }: PointerEvent): Posicao {
    const { left, top, width } = this.pincel.canvas.getBoundingClientRect();
    const pixel = (distancia: number): number => Math.floor((distancia * LADO) / width);
    return { x: pixel(clientX - left), y: pixel(clientY - top) };
  }

  private apontar(pedido: Posicao): void {
    const dentro = (valor: number): number => Math.max(0, Math.min(LADO - 1, valor));
    const { x, y } = (this.cursor = { x: dentro(pedido.x), y: dentro(pedido.y) });
    this.mira.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
    const cor = this.cores.get(letraEm(this.letras, this.cursor))?.nome ?? 'transparente';
    const texto = `Coluna ${x + 1}, linha ${y + 1}: ${cor}`;
    if (this.legenda.textContent !== texto) this.legenda.textContent = texto;
  }
}

import { mesmaPosicao } from '../../../model/grade/posicoes';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Pincel } from '../Pincel';
import type { Quadro } from './Quadro';

const SETAS: Readonly<Record<string, Posicao>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Faz o mouse, a caneta e o dedo pintarem. O botão direito apaga. */
export function ouvirPonteiro(quadro: Quadro, pincel: Pincel): void {
  const { folha, elemento } = quadro;
  let apertado: PointerEvent | undefined;

  folha.addEventListener('contextmenu', (evento) => evento.preventDefault());
  // Se a janela da porta abrisse com o dedo ainda na tela, o fim do toque cairia dentro dela.
  folha.addEventListener('click', (evento) => {
    if (!pincel.liga) return;
    quadro.apontar(quadro.casaEm(evento));
    pincel.comecar(quadro.cursor);
  });
  folha.addEventListener('pointerdown', (evento) => {
    if (!evento.isPrimary || evento.button === 1) return;
    quadro.apontar(quadro.casaEm(evento));
    if (pincel.liga) return;
    apertado = evento;
    folha.setPointerCapture(evento.pointerId);
    // Um retângulo começado pelo teclado pode terminar com um clique.
    if (pincel.riscando) return pincel.arrastar(quadro.cursor);
    pincel.comecar(quadro.cursor, evento.button === 2 ? pincel.mapa.jogo.chao : pincel.simbolo);
  });
  folha.addEventListener('pointermove', (evento) => {
    if (!evento.isPrimary) return;
    if (apertado && pincel.ferramenta === 'mao') {
      elemento.scrollBy(apertado.clientX - evento.clientX, apertado.clientY - evento.clientY);
      apertado = evento;
      return;
    }
    const antes = quadro.cursor;
    quadro.apontar(quadro.casaEm(evento));
    if (!mesmaPosicao(antes, quadro.cursor)) pincel.arrastar(quadro.cursor);
  });
  const terminar = (fazer: () => void) => (evento: PointerEvent) => {
    if (evento.pointerId !== apertado?.pointerId) return;
    apertado = undefined;
    fazer();
  };
  folha.addEventListener(
    'pointerup',
    terminar(() => pincel.soltar()),
  );
  folha.addEventListener(
    'pointercancel',
    terminar(() => pincel.cancelar()),
  );
}

/** Faz tudo o que o mouse faz, só com o teclado. */
export function ouvirTeclado(quadro: Quadro, pincel: Pincel): void {
  const aplicar = (): void => {
    if (pincel.riscando) return pincel.soltar();
    const esperaOOutroCanto = pincel.ferramenta === 'retangulo';
    pincel.comecar(quadro.cursor);
    if (!esperaOOutroCanto) pincel.soltar();
  };
  const trocarDeFerramenta = (passo: number): void => {
    const todas = pincel.ferramentas;
    pincel.usar(todas.at((todas.indexOf(pincel.ferramenta) + passo) % todas.length) ?? 'lapis');
  };
  const teclas: Readonly<Record<string, () => void>> = {
    ' ': aplicar,
    Enter: aplicar,
    Escape: () => pincel.cancelar(),
    Delete: () => pincel.carimbar(quadro.cursor, pincel.mapa.jogo.chao),
    Backspace: () => pincel.carimbar(quadro.cursor, pincel.mapa.jogo.chao),
    PageDown: () => trocarDeFerramenta(1),
    PageUp: () => trocarDeFerramenta(-1),
  };

  const reacaoA = ({ key, shiftKey }: KeyboardEvent): (() => void) | undefined => {
    const seta = SETAS[key];
    if (seta) {
      return () => {
        const arrasta = pincel.ferramenta === 'lapis' || pincel.ferramenta === 'retangulo';
        if (shiftKey && arrasta && !pincel.riscando) pincel.comecar(quadro.cursor);
        quadro.irPara({ x: quadro.cursor.x + seta.x, y: quadro.cursor.y + seta.y });
        pincel.arrastar(quadro.cursor);
      };
    }
    if (teclas[key] || !pincel.mapa.jogo.pecas.has(key)) return teclas[key];
    return () => {
      pincel.pegar(key);
      if (pincel.ferramenta === 'lapis') pincel.carimbar(quadro.cursor, key);
    };
  };

  quadro.elemento.addEventListener('keydown', (evento) => {
    // No Windows, o AltGr chega como Ctrl e Alt juntos, e há teclados em que o "?" depende dele.
    if (evento.metaKey || evento.ctrlKey !== evento.altKey) return;
    const reacao = reacaoA(evento);
    if (reacao) evento.preventDefault();
    reacao?.();
  });
  quadro.elemento.addEventListener('keyup', ({ key }) => key === 'Shift' && pincel.soltar());
  quadro.elemento.addEventListener('blur', () => pincel.cancelar());
}

import { comAtributos, criar } from '../../view/comum/dom/dom';

/** Os limites de um painel, em centésimos da janela. */
export const LARGURA = { minima: 20, maxima: 55 };

/** Uma alça entre dois painéis, para arrastar ou mover com as setas. */
export function divisoria(
  painel: 'licao' | 'jogo',
  inicial: number,
  aoMudar: (largura: number) => void,
): HTMLElement {
  const naEsquerda = painel === 'licao';
  let largura = inicial;
  const alca = comAtributos(criar('div', `divisoria da-${painel}`), {
    role: 'separator',
    tabindex: 0,
    'aria-orientation': 'vertical',
    'aria-label': naEsquerda ? 'Largura da lição' : 'Largura do jogo',
    'aria-valuemin': LARGURA.minima,
    'aria-valuemax': LARGURA.maxima,
    'aria-valuenow': largura,
  });
  const mudar = (nova: number): void => {
    largura = Math.min(LARGURA.maxima, Math.max(LARGURA.minima, nova));
    alca.setAttribute('aria-valuenow', largura.toFixed());
    aoMudar(largura);
  };

  alca.addEventListener('pointerdown', (evento) => {
    evento.preventDefault();
    alca.setPointerCapture(evento.pointerId);
  });
  alca.addEventListener('pointermove', ({ pointerId, clientX }) => {
    if (!alca.hasPointerCapture(pointerId)) return;
    mudar((100 * (naEsquerda ? clientX : innerWidth - clientX)) / innerWidth);
  });
  alca.addEventListener('keydown', ({ key }) => {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    mudar(largura + ((key === 'ArrowRight') === naEsquerda ? 2 : -2));
  });
  return alca;
}

import type { Arte } from '../arte/Arte';
import { regiao } from './dom';
import { forrarComRocha } from './figuras';

/** Os retoques que valem para a página inteira, com ou sem partida. */
export function prepararPagina(arte: Arte): void {
  forrarComRocha(arte);
  const [cara] = arte.quadros('wumboss');
  if (cara) document.querySelector('link[rel="icon"]')?.setAttribute('href', cara.toDataURL());

  // Um clique não prende o foco: senão o próximo Espaço repetiria o botão, em vez de esperar, e as
  // setas continuariam no console, em vez de andar.
  regiao('jogo').addEventListener('pointerdown', ({ target }) => {
    const foco = document.activeElement;
    if (foco instanceof HTMLElement && foco !== target) foco.blur();
  });
  regiao('jogo').addEventListener('mousedown', (evento) => {
    if (evento.target instanceof Element && evento.target.closest('button'))
      evento.preventDefault();
  });
  regiao('mensagens').addEventListener('pointerup', () => regiao('mensagens').blur());
}

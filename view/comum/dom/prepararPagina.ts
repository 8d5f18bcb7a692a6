import type { Arte } from '../arte/Arte';
import { regiao } from './dom';
import { forrarComRocha } from './figuras';
import { acolherOFoco, focarOPalco } from './foco';

/** Os retoques que valem para a página inteira, com ou sem partida. */
export function prepararPagina(arte: Arte): void {
  forrarComRocha(arte);
  const [cara] = arte.quadros('wumboss');
  if (cara) document.querySelector('link[rel="icon"]')?.setAttribute('href', cara.toDataURL());

  // Um clique não prende o foco: senão o próximo Espaço repetiria o botão, em vez de esperar, e as
  // setas continuariam no console, em vez de andar.
  regiao('jogo').addEventListener('pointerdown', ({ target }) => {
    if (target !== document.activeElement) focarOPalco();
  });
  regiao('jogo').addEventListener('mousedown', (evento) => {
    if (evento.target instanceof Element && evento.target.closest('button'))
      evento.preventDefault();
  });
  regiao('mensagens').addEventListener('pointerup', focarOPalco);
  // Esc tira o foco do console, e um botão pode sumir ao ser acionado.
  regiao('jogo').addEventListener('keydown', ({ key }) => key === 'Escape' && acolherOFoco());
  regiao('jogo').addEventListener('click', acolherOFoco);
}

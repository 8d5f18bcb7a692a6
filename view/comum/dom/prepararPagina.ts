import type { Arte } from '../arte/Arte';
import { escolherGrafico } from '../motor/escolherGrafico';
import { regiao } from './dom';
import { forrarComRocha } from './figuras';
import { acolherOFoco, focarOPalco } from './foco';

/** As letras que todo jogo mostra logo na primeira tela. */
const FONTES = [
  "1em 'Jersey 10'",
  "1em 'Atkinson Hyperlegible Next'",
  "bold 1em 'Atkinson Hyperlegible Next'",
];

/** Os retoques que valem para a página inteira, com ou sem partida. */
export function prepararPagina(arte: Arte): void {
  // Enquanto o jogo não chega, adianta-se o que ele faria esperar. Se uma fonte falhar, há as do sistema.
  for (const fonte of FONTES) document.fonts.load(fonte).catch(() => {});
  escolherGrafico();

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

import type { Arte } from '../arte/Arte';
import { criar } from '../dom/dom';
import { figura } from '../dom/figuras';
import type { Apresentacao } from './Apresentacao';
import { listaDeControles, type BotaoAVista } from './listaDeControles';

/** A história, as regras e os controles de um jogo. */
export function explicarJogo(
  { historia, regras }: Apresentacao<never>,
  arte: Arte,
  botoes: readonly BotaoAVista[],
): HTMLElement {
  const itens = regras.map(([sprite, texto]) => {
    const [id = '', pose] = sprite.split('/');
    return criar('li', '', figura(arte.quadros(id, pose)), texto);
  });
  const extras = botoes.map(
    ({ nome, lugares: [lugar] }) => lugar?.length === 1 && `${nome}: ${lugar.toUpperCase()}. `,
  );
  return criar(
    'div',
    'explicacao',
    historia && criar('p', '', historia),
    criar('ul', 'regras', ...itens),
    ...listaDeControles(botoes),
    criar(
      'p',
      'nota para-teclas',
      'Esc pausa. Também dá para jogar com um controle, ou com o dedo.',
    ),
    criar('p', 'nota para-dedo', 'Use os botões da tela, ou deslize o dedo sobre o jogo.'),
    criar(
      'p',
      'nota para-manete',
      'Use o direcional ou a alavanca. ',
      ...new Set(extras),
      'Start pausa.',
    ),
  );
}

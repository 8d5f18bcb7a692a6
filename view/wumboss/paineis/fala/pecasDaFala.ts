import type { Conversa } from '../../../../model/wumboss/Conversa';
import type { Arte } from '../../../comum/arte/Arte';
import { botao, comAtributos, criar } from '../../../comum/dom/dom';
import { figuraDe } from '../../../comum/dom/figuras';
import { icone } from '../../../comum/dom/icones';
import { tecla } from '../../../comum/dom/teclas';
import type { Recado } from './Recados';

/** O retrato, o nome e as palavras de quem fala. */
export function desenharFala(arte: Arte, { autor, titulo, texto }: Recado): HTMLElement {
  return criar(
    'div',
    autor ? 'dito' : 'dito chegada',
    autor && criar('span', 'rosto', figuraDe(arte, autor)),
    criar('h2', '', titulo),
    criar('p', '', texto),
  );
}

/** Um botão para cada resposta e, por último, o de ir embora, que é a resposta 0. */
export function desenharRespostas(
  { respostas }: Conversa,
  responder: (numero: number) => void,
): HTMLButtonElement[] {
  const botoes = respostas.map((texto, i) =>
    botao(
      'resposta',
      () => responder(i + 1),
      i < 9 ? tecla(`Digit${i + 1}`) : criar('kbd', '', String(i + 1)),
      criar('span', '', ` ${texto}`),
    ),
  );
  const sair = botao(
    'resposta sair',
    () => responder(0),
    criar('kbd', 'para-teclas', 'Esc'),
    criar('kbd', 'para-manete', 'B'),
    icone('fechar'),
    criar('span', '', 'Encerrar'),
  );
  const nome = 'Encerrar a conversa';
  return [...botoes, comAtributos(sair, { 'aria-label': nome, title: nome })];
}

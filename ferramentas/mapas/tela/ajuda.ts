import { criar } from '../../../view/comum/dom/dom';
import { dobra } from '../../bancada/editor/pecas';

const TECLAS = {
  Setas: 'movem o cursor',
  Espaço: 'usa a ferramenta',
  'Shift + setas': 'arrastam',
  Símbolo: 'escolhe e põe a peça',
  Delete: 'apaga a casa',
  'PgUp, PgDn': 'trocam a ferramenta',
  Esc: 'desiste do traço',
  'Ctrl + Z, Y': 'desfaz, refaz',
  'Ctrl + Enter': 'joga',
};

/** A cola das teclas. */
export function criarAjuda(): HTMLElement {
  const itens = Object.entries(TECLAS).flatMap(([tecla, efeito]) => [
    criar('dt', '', tecla),
    criar('dd', '', efeito),
  ]);
  const mouse = criar('p', 'nota', 'Com o mouse, o botão direito apaga.');
  return dobra('Pelo teclado', criar('dl', '', ...itens), mouse);
}

import type { EditorView } from '@codemirror/view';
import { botao, comAtributos, criar } from '../../../view/comum/dom/dom';
import { ATALHOS_PRINCIPAIS, nomeDaTecla, type Atalho } from './atalhos';
import { Dialogo } from './Dialogo';
import { tecla } from './pecas';

/** O rodapé do editor: um botão para cada atalho, e o aviso de como sair dele pelo teclado. */
export function barraDeAtalhos(vista: EditorView, outros: readonly Atalho[]): HTMLElement {
  const usar = ({ fazer }: Atalho): void => {
    vista.focus();
    fazer(vista);
  };
  const principais = ATALHOS_PRINCIPAIS.map((atalho) =>
    comAtributos(
      tecla(atalho.nome, () => usar(atalho), 'discreta'),
      { title: nomeDaTecla(atalho) },
    ),
  );
  const listar = (): void => {
    const dialogo = new Dialogo('Ações do editor');
    const botoes = outros.map((atalho) => {
      const escolher = (): void => {
        dialogo.fechar();
        usar(atalho);
      };
      return botao('tecla', escolher, atalho.nome, criar('kbd', '', nomeDaTecla(atalho)));
    });
    dialogo.mostrar(criar('div', 'atalhos', ...botoes));
  };
  const comoSair = criar('span', 'nota', 'Para sair do editor: Esc, depois Tab');
  comoSair.id = 'como-sair-do-editor';
  return criar('div', 'barra pe', ...principais, tecla('Mais ações', listar, 'discreta'), comoSair);
}

import {
  acceptCompletion,
  closeCompletion,
  moveCompletionSelection,
} from '@codemirror/autocomplete';
import { history, redo, standardKeymap } from '@codemirror/commands';
import { indentOnInput } from '@codemirror/language';
import { closeSearchPanel, search } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Atalho } from './atalhos';

/** A edição pelo teclado. Nada fecha aspas nem parênteses sozinho: isso briga com as teclas mortas. */
export function teclado(atalhos: readonly Atalho[]): Extension {
  return [
    history(),
    indentOnInput(),
    search({ top: true }),
    EditorView.domEventHandlers({ paste: colarLinhas }),
    keymap.of([
      { key: 'Escape', run: liberarTab, scope: 'editor search-panel' },
      { key: 'ArrowDown', run: moveCompletionSelection(true) },
      { key: 'ArrowUp', run: moveCompletionSelection(false) },
      { key: 'Enter', run: acceptCompletion },
      { key: 'Tab', run: acceptCompletion },
      { key: 'Mod-Shift-z', run: redo },
      ...atalhos.map(({ tecla, fazer }) => ({ key: tecla, run: fazer, preventDefault: true })),
      ...standardKeymap.filter(({ key }) => !key?.includes('Ctrl-Alt')),
    ]),
  ];
}

/** Depois de Esc, o próximo Tab sai do editor, mesmo que o Esc também tenha fechado alguma coisa. */
function liberarTab(vista: EditorView): boolean {
  if (!closeCompletion(vista)) closeSearchPanel(vista);
  vista.setTabFocusMode(10_000);
  return true;
}

/** Linhas inteiras, coladas no fim de uma linha, entram abaixo dela em vez de grudar nela. */
function colarLinhas(evento: ClipboardEvent, vista: EditorView): boolean {
  const texto = evento.clipboardData?.getData('text/plain').replaceAll('\r\n', '\n') ?? '';
  const { empty, head } = vista.state.selection.main;
  const linha = vista.state.doc.lineAt(head);
  if (!texto.endsWith('\n') || !empty || head !== linha.to || linha.length === 0) return false;

  const [from, insert] =
    linha.text.trim() === '' ? [linha.from, texto.slice(0, -1)] : [head, `\n${texto.slice(0, -1)}`];
  vista.dispatch({
    changes: { from, to: head, insert },
    selection: { anchor: from + insert.length },
    userEvent: 'input.paste',
    scrollIntoView: true,
  });
  return true;
}

import { startCompletion } from '@codemirror/autocomplete';
import * as comandos from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import type { Command } from '@codemirror/view';

/** Algo que o editor faz, por uma tecla ou por um botão. */
export interface Atalho {
  readonly nome: string;
  /** Como o CodeMirror a escreve. Nunca leva Ctrl e Alt juntos: no Windows, isso é o AltGr. */
  readonly tecla: string;
  readonly fazer: Command;
}

/** Os que têm botão sempre à vista. */
export const ATALHOS_PRINCIPAIS: readonly Atalho[] = [
  { nome: 'Desfazer', tecla: 'Mod-z', fazer: comandos.undo },
  { nome: 'Refazer', tecla: 'Mod-y', fazer: comandos.redo },
];

/** Os outros que só mexem no texto. */
export const ATALHOS_DO_TEXTO: readonly Atalho[] = [
  { nome: 'Procurar e trocar neste arquivo', tecla: 'Mod-f', fazer: openSearchPanel },
  { nome: 'Sugerir um nome', tecla: 'Ctrl-Space', fazer: startCompletion },
  { nome: 'Comentar ou descomentar', tecla: 'Mod-/', fazer: comandos.toggleComment },
  { nome: 'Aumentar o recuo', tecla: 'Tab', fazer: comandos.indentMore },
  { nome: 'Diminuir o recuo', tecla: 'Shift-Tab', fazer: comandos.indentLess },
  { nome: 'Subir a linha', tecla: 'Alt-ArrowUp', fazer: comandos.moveLineUp },
  { nome: 'Descer a linha', tecla: 'Alt-ArrowDown', fazer: comandos.moveLineDown },
];

/** A tecla como está escrita no teclado: "Ctrl+Z". */
export function nomeDaTecla({ tecla }: Atalho): string {
  const nomes: Record<string, string> = {
    Mod: /Mac/.test(navigator.platform) ? 'Cmd' : 'Ctrl',
    Space: 'Espaço',
    ArrowUp: '↑',
    ArrowDown: '↓',
  };
  const nomear = (parte: string): string =>
    nomes[parte] ?? (parte.length === 1 ? parte.toUpperCase() : parte);
  return tecla.split('-').map(nomear).join('+');
}

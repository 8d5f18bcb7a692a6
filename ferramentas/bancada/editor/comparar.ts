import { MergeView } from '@codemirror/merge';
import { EditorState, type EditorStateConfig } from '@codemirror/state';
import { aparencia } from './aparencia';

/** Um dos lados de uma comparação. */
export interface Lado {
  readonly nome: string;
  readonly texto: string;
}

/** Duas versões de um arquivo, lado a lado e só para ler. Chame `destroy` ao terminar. */
export function comparar(
  parent: HTMLElement,
  arquivo: string,
  a: Lado,
  b: Lado,
  inteiro: boolean,
): MergeView {
  const configurar = ({ nome, texto }: Lado): EditorStateConfig => ({
    doc: texto,
    extensions: [aparencia(arquivo, nome), EditorState.readOnly.of(true)],
  });
  const collapseUnchanged = inteiro ? undefined : { margin: 3, minSize: 6 };
  return new MergeView({ parent, a: configurar(a), b: configurar(b), collapseUnchanged });
}

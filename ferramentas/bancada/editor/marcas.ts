import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

/** Um aviso em uma linha do editor, que mostra onde mexer. */
export interface Marca {
  /** A partir de 1. */
  readonly linha: number;
  /** `acima`, `abaixo` e `aqui` apontam onde se escreve; `compare` é a linha quase certa. */
  readonly tipo: 'apague' | 'acima' | 'abaixo' | 'aqui' | 'compare';
}

/** Troca as marcas do arquivo aberto. */
export const trocarMarcas = StateEffect.define<readonly Marca[]>();

/** As marcas acompanham as suas linhas enquanto se digita. O desenho delas está no CSS. */
export const marcas = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(atuais, transacao) {
    const troca = transacao.effects.find((efeito) => efeito.is(trocarMarcas));
    return troca ? decorar(troca.value, transacao.newDoc) : atuais.map(transacao.changes);
  },
  provide: (campo) => EditorView.decorations.from(campo),
});

function decorar(novas: readonly Marca[], texto: Text): DecorationSet {
  const faixas = novas
    .filter(({ linha }) => linha <= texto.lines)
    .map(({ linha, tipo }) =>
      Decoration.line({ class: `marca-${tipo}` }).range(texto.line(linha).from),
    );
  return Decoration.set(faixas, true);
}

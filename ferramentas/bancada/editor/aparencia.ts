import { typescriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// As mesmas variáveis dos quadros da lição, para o código ter a mesma cara nos dois lugares.
const cor = (nome: string): string => `var(--codigo-token-${nome})`;
const CORES = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator], color: cor('keyword') },
  { tag: [tags.string, tags.regexp], color: cor('string') },
  { tag: [tags.number, tags.bool, tags.null, tags.self], color: cor('constant') },
  { tag: [tags.typeName, tags.className], color: cor('function') },
  { tag: [tags.variableName, tags.propertyName].map(tags.function), color: cor('function') },
  { tag: tags.comment, color: cor('comment') },
  { tag: tags.derefOperator, color: 'inherit' },
]);

const FRASES = EditorState.phrases.of({
  Find: 'Procurar',
  Replace: 'Trocar por',
  next: 'próximo',
  previous: 'anterior',
  all: 'todos',
  'match case': 'maiúsculas contam',
  'by word': 'palavra inteira',
  regexp: 'expressão regular',
  replace: 'trocar',
  'replace all': 'trocar todos',
  close: 'fechar',
  'current match': 'achado',
  'on line': 'na linha',
  'replaced $ matches': '$ trocas feitas',
  'replaced match on line $': 'troca feita na linha $',
  Completions: 'Sugestões',
  'Control character': 'Caractere invisível',
  'Selection deleted': 'Seleção apagada',
  '$ unchanged lines': '$ linhas iguais',
});

/** Uma linha comprida continua um pouco à direita do seu começo, para o recuo não se perder. */
const RECUOS = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const recuos = [...doc.iterLines()].flatMap((texto, indice) => {
    const attributes = { style: `--recuo: ${texto.search(/\S|$/)}ch` };
    return texto.startsWith(' ')
      ? Decoration.line({ attributes }).range(doc.line(indice + 1).from)
      : [];
  });
  return Decoration.set(recuos);
});

/** Diz se o compilador entende este arquivo. */
export function ehCodigo(arquivo: string): boolean {
  return /\.[jt]s$/.test(arquivo);
}

/** Como um arquivo aparece, no editor ou em uma comparação. `nome` é o que o leitor de tela diz. */
export function aparencia(arquivo: string, nome: string): Extension {
  return [
    FRASES,
    lineNumbers(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': nome, tabindex: '0' }),
    ehCodigo(arquivo) ? [typescriptLanguage, RECUOS, syntaxHighlighting(CORES)] : [],
  ];
}

import { bracketMatching } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, type StateEffect } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, tooltips } from '@codemirror/view';
import type { Compilador, Problema } from '../motor/Motor';
import { aparencia, ehCodigo } from './aparencia';
import type { Atalho } from './atalhos';
import { inteligencia } from './inteligencia';
import { marcas, trocarMarcas, type Marca } from './marcas';
import type { Pasta } from './Pasta';
import { pintarPixels } from './pintarPixels';
import { teclado } from './teclado';

/** O CodeMirror, com um arquivo por vez. Cada arquivo guarda o seu cursor e o seu Ctrl+Z. */
export class Editor {
  /** O CodeMirror em si. */
  readonly vista = new EditorView();
  /** O caminho do arquivo aberto. */
  arquivo: string | undefined;
  private readonly guardados = new Map<string, [EditorState, StateEffect<unknown>]>();

  /** @param aoEditar - Chamada a cada tecla, com o texto novo já na pasta. */
  constructor(
    private readonly pasta: Pasta,
    private readonly compilador: Compilador,
    private readonly atalhos: readonly Atalho[],
    private readonly aoEditar: () => void,
  ) {}

  /** Mostra um arquivo como ele está na pasta, ou nenhum. */
  abrir(arquivo: string | undefined): void {
    const { vista } = this;
    const texto = this.pasta.arquivos.get(arquivo ?? '') ?? '';
    if (arquivo === this.arquivo && vista.state.doc.toString() === texto) return;
    if (this.arquivo) this.guardados.set(this.arquivo, [vista.state, vista.scrollSnapshot()]);
    this.arquivo = arquivo;
    if (arquivo === undefined) return vista.setState(EditorState.create());

    const [estado, rolagem] = this.guardados.get(arquivo) ?? [];
    const emDia = estado?.doc.toString() === texto;
    vista.setState(emDia ? estado : this.criarEstado(arquivo, texto));
    vista.dispatch({ effects: emDia ? rolagem : EditorView.scrollIntoView(0) });
  }

  /** Faz algo que encolhe o editor. A linha em que a pessoa está digitando continua à vista. */
  semEsconderOCursor(encolher: () => void): void {
    const { vista } = this;
    const { head } = vista.state.selection.main;
    const cursor = vista.hasFocus && vista.coordsAtPos(head);
    const { top, bottom } = vista.scrollDOM.getBoundingClientRect();
    encolher();
    if (cursor && cursor.bottom > top && cursor.top < bottom)
      vista.dispatch({ effects: EditorView.scrollIntoView(head) });
  }

  /** Põe o cursor no fim de uma linha, e a linha no meio da tela. */
  irParaLinha(linha: number): void {
    const { doc } = this.vista.state;
    const { to } = doc.line(Math.max(1, Math.min(linha, doc.lines)));
    const effects = EditorView.scrollIntoView(to, { y: 'center' });
    this.vista.dispatch({ selection: { anchor: to }, effects });
  }

  /** Troca as marcas de onde mexer. */
  marcar(novas: readonly Marca[]): void {
    this.vista.dispatch({ effects: trocarMarcas.of(novas) });
  }

  /** Sublinha, dos problemas do projeto, os que estão neste arquivo. */
  sublinhar(problemas: readonly Problema[]): void {
    const { state } = this.vista;
    const diagnosticos = problemas
      .filter(({ arquivo, inicio }) => arquivo === this.arquivo && inicio <= state.doc.length)
      .map(({ inicio, fim, mensagem }) => ({
        from: inicio,
        to: Math.min(fim, state.doc.length),
        severity: 'error' as const,
        message: mensagem,
      }));
    this.vista.dispatch(setDiagnostics(state, diagnosticos));
  }

  private criarEstado(arquivo: string, doc: string): EditorState {
    const projeto = (): Pasta['arquivos'] => this.pasta.arquivos;
    const extensions = [
      aparencia(arquivo, `Código de ${arquivo}`),
      EditorView.contentAttributes.of({ 'aria-describedby': 'como-sair-do-editor' }),
      highlightActiveLineGutter(),
      tooltips({ position: 'fixed' }),
      teclado(this.atalhos),
      marcas,
      ehCodigo(arquivo)
        ? [bracketMatching(), inteligencia(arquivo, projeto, this.compilador)]
        : pintarPixels(arquivo, projeto),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.pasta.escrever(arquivo, state.doc.toString());
        this.aoEditar();
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}

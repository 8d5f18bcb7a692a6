import { comAtributos, criar } from '../../../view/comum/dom/dom';
import type { Compilador, Problema } from '../motor/Motor';
import { Abas } from './Abas';
import { Arquivista } from './Arquivista';
import { Arvore, type Destaques } from './Arvore';
import { ATALHOS_DO_TEXTO, ATALHOS_PRINCIPAIS, type Atalho } from './atalhos';
import { atalhosDoCompilador } from './atalhosDoCompilador';
import { barraDeAtalhos } from './barraDeAtalhos';
import { Editor } from './Editor';
import { ListaDeProblemas } from './ListaDeProblemas';
import type { Pasta } from './Pasta';
import { tecla, type IrPara } from './pecas';
import { Recado } from './Recado';

/** O que o painel precisa saber, e o que ele conta. */
export interface OpcoesDoCodigo {
  readonly destaques: Destaques;
  /** Ordens de fora do editor, como rodar, que também valem com o cursor nele. */
  readonly atalhos: readonly Atalho[];
  /** Algum arquivo mudou, foi criado ou foi apagado por aqui. */
  readonly aoEditar: () => void;
  /** O editor mostra outro arquivo. Com `chamado`, foi a pessoa que pediu para vê-lo. */
  readonly aoAbrir: (chamado: boolean) => void;
}

/** O editor completo: abas, árvore de arquivos, recados, erros e os botões dos atalhos. */
export class PainelDeCodigo {
  /** O painel. */
  readonly elemento = comAtributos(criar('section', 'painel-de-codigo'), {
    'aria-label': 'Código',
  });
  /** Um lugar logo acima do texto, para quem usa o painel pôr o que quiser. */
  readonly faixa = criar('div');
  /** O recado sobre a última troca de arquivos. */
  readonly recado = new Recado(() => this.editor.vista.focus());
  /** O texto. */
  readonly editor: Editor;
  /** Quem cria, renomeia e apaga. */
  readonly arquivista: Arquivista;
  /** Abre um arquivo e dá o teclado ao editor. */
  readonly irPara: IrPara = ({ arquivo, linha }) => {
    if (!this.pasta.arquivos.has(arquivo)) return;
    this.mostrarGaveta(false);
    this.abrir(arquivo, true);
    if (linha !== undefined) this.editor.irParaLinha(linha);
    this.editor.vista.focus();
  };
  private readonly abas = new Abas(this.irPara);
  private readonly lista = new ListaDeProblemas(this.irPara);
  private readonly gaveta = criar('div', 'gaveta');
  private readonly puxador = tecla('Arquivos', () => this.mostrarGaveta(!!this.gaveta.hidden));
  private readonly arvore: Arvore;
  private problemas: readonly Problema[] = [];

  /** Monta o painel, ainda sem arquivo: chame {@link reler}. */
  constructor(
    private readonly pasta: Pasta,
    compilador: Compilador,
    private readonly opcoes: OpcoesDoCodigo,
  ) {
    const procurar = (): boolean => (this.mostrarGaveta(true), true);
    const atalhos = [
      ...opcoes.atalhos,
      { nome: 'Procurar em todos os arquivos', tecla: 'Mod-Shift-f', fazer: procurar },
      ...atalhosDoCompilador(pasta, compilador, this),
      ...ATALHOS_DO_TEXTO,
    ];
    this.editor = new Editor(
      pasta,
      compilador,
      [...ATALHOS_PRINCIPAIS, ...atalhos],
      opcoes.aoEditar,
    );
    this.arvore = new Arvore(pasta, opcoes.destaques, this.irPara);
    this.arquivista = new Arquivista(pasta, this.recado, (arquivo) => {
      this.mostrarGaveta(false);
      this.reler();
      this.irPara({ arquivo: arquivo ?? this.editor.arquivo ?? '' });
      opcoes.aoEditar();
    });
    this.montarGaveta();
    this.elemento.append(
      criar('div', 'barra', this.puxador, this.abas.elemento),
      this.gaveta,
      this.recado.elemento,
      this.faixa,
      this.editor.vista.dom,
      this.lista.elemento,
      barraDeAtalhos(this.editor.vista, atalhos),
    );
  }

  /** Põe a tela em dia com a pasta, sem mexer no foco. Mostra o arquivo pedido, se ele existe. */
  reler(pedido = ''): void {
    const { arquivos } = this.pasta;
    this.abas.manter((arquivo) => arquivos.has(arquivo));
    const candidatos = [pedido, ...this.abas.recentes, ...this.opcoes.destaques.arquivos];
    this.abrir(
      [...candidatos, ...arquivos.keys()].find((a) => arquivos.has(a)),
      false,
    );
  }

  /** Lista e sublinha os erros do compilador. */
  mostrarProblemas(problemas: readonly Problema[]): void {
    this.problemas = problemas;
    this.editor.semEsconderOCursor(() => this.lista.mostrar(problemas));
    this.editor.sublinhar(problemas);
  }

  private abrir(arquivo: string | undefined, chamado: boolean): void {
    const outro = arquivo !== this.editor.arquivo;
    this.editor.abrir(arquivo);
    this.editor.vista.dom.classList.toggle('sem-arquivo', arquivo === undefined);
    if (arquivo) this.abas.usar(arquivo);
    if (outro) this.editor.sublinhar(this.problemas);
    this.opcoes.aoAbrir(chamado);
  }

  private montarGaveta(): void {
    const { arquivista, editor } = this;
    const comOAberto = (fazer: (arquivo: string) => void) => () =>
      editor.arquivo && fazer(editor.arquivo);
    const botoes = [
      tecla('Novo arquivo', () => arquivista.pedirNovo(editor.arquivo)),
      tecla(
        'Renomear o aberto',
        comOAberto((arquivo) => arquivista.pedirOutroNome(arquivo)),
      ),
      tecla(
        'Apagar o aberto',
        comOAberto((arquivo) => arquivista.apagar(arquivo)),
      ),
      tecla(
        'Baixar o aberto',
        comOAberto((arquivo) => arquivista.baixar(arquivo)),
      ),
      tecla('Trazer do computador', () => arquivista.pedirDeFora(editor.arquivo)),
    ];
    this.gaveta.append(this.arvore.elemento, criar('div', 'teclas', ...botoes));
    this.gaveta.addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape') return;
      this.mostrarGaveta(false);
      this.puxador.focus();
    });
    editor.vista.dom.addEventListener('focusin', () => this.mostrarGaveta(false));
    this.mostrarGaveta(false);
  }

  private mostrarGaveta(aberta: boolean): void {
    this.gaveta.hidden = !aberta;
    this.puxador.setAttribute('aria-expanded', String(aberta));
    if (aberta) this.arvore.mostrar(this.editor.arquivo);
  }
}

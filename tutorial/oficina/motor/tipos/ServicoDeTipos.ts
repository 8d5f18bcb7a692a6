import ts from 'typescript';
import type { Problema, Projeto } from '../Motor';
import { lerDiagnostico } from './lerDiagnostico';

/** Onde o compilador acha o que não é do projeto: os tipos do JavaScript e os das bibliotecas. */
export interface Pacotes {
  /** A pasta em que o projeto finge estar, com `/` no fim. O `node_modules` fica nela, ou acima. */
  readonly pasta: string;
  readonly opcoes: ts.CompilerOptions;
  /** O caminho de um dos arquivos `lib.*.d.ts`. */
  readonly bibliotecaPadrao: string;
  ler(caminho: string): string | undefined;
  caminhoReal?(caminho: string): string;
}

/** Confere um estado do projeto depois do outro, refazendo só o que a mudança afetou. */
export class ServicoDeTipos {
  private projeto: Projeto = new Map();
  private readonly versoes = new Map<string, number>();
  private edicoes = 0;
  private anterior?: ts.SemanticDiagnosticsBuilderProgram;
  private readonly servico: ts.LanguageService;

  constructor(private readonly pacotes: Pacotes) {
    const ler = (caminho: string): string | undefined =>
      this.projeto.get(this.arquivo(caminho)) ?? pacotes.ler(caminho);
    this.servico = ts.createLanguageService({
      getCompilationSettings: () => pacotes.opcoes,
      getCurrentDirectory: () => pacotes.pasta,
      getDefaultLibFileName: () => pacotes.bibliotecaPadrao,
      getScriptFileNames: () => this.fontes(),
      getScriptVersion: (caminho) => String(this.versoes.get(this.arquivo(caminho))),
      getScriptSnapshot: (caminho) => {
        const texto = ler(caminho);
        return texto === undefined ? undefined : ts.ScriptSnapshot.fromString(texto);
      },
      readFile: ler,
      fileExists: (caminho) => ler(caminho) !== undefined,
      realpath: pacotes.caminhoReal,
      // Maiúsculas importam no Linux, então o tutorial não pode depender de elas não importarem.
      useCaseSensitiveFileNames: () => true,
    });
  }

  /** O serviço de linguagem do TypeScript, já olhando para este estado do projeto. */
  abrir(projeto: Projeto): ts.LanguageService {
    for (const [arquivo, texto] of projeto) {
      if (this.projeto.get(arquivo) !== texto) this.versoes.set(arquivo, ++this.edicoes);
    }
    this.projeto = projeto;
    return this.servico;
  }

  /** Os erros do projeto. Se há erros de escrita, só eles: os outros seriam consequência. */
  problemas(projeto: Projeto): Problema[] {
    const programa = this.abrir(projeto).getProgram();
    if (!programa) throw new Error('O TypeScript não conseguiu ler o projeto.');
    const atual = ts.createSemanticDiagnosticsBuilderProgram(programa, {}, this.anterior);
    this.anterior = atual;

    const fontes = this.fontes().flatMap((caminho) => programa.getSourceFile(caminho) ?? []);
    const deEscrita = fontes.flatMap((fonte) => atual.getSyntacticDiagnostics(fonte));
    const erros = deEscrita.length > 0 ? deEscrita : atual.getSemanticDiagnostics();
    return erros.map((erro) =>
      lerDiagnostico(this.arquivo(erro.file?.fileName ?? ''), erro, deEscrita.length > 0),
    );
  }

  /** O caminho pelo qual o TypeScript conhece um arquivo do projeto. */
  caminho(arquivo: string): string {
    return this.pacotes.pasta + arquivo;
  }

  /** O inverso de {@link caminho}. */
  arquivo(caminho: string): string {
    const { pasta } = this.pacotes;
    return caminho.startsWith(pasta) ? caminho.slice(pasta.length) : caminho;
  }

  private fontes(): string[] {
    return [...this.projeto.keys()].filter((a) => a.endsWith('.ts')).map((a) => this.caminho(a));
  }
}

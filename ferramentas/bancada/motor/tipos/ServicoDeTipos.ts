import ts from 'typescript';
import type { Problema } from '../Motor';
import type { Projeto } from '../../projeto/Projeto';
import { lerDiagnostico } from '../mensagens/lerDiagnostico';

/** O `compilerOptions` do `tsconfig.json`, e os arquivos de tipos, pelo caminho a partir de `/`. */
export interface Declaracoes {
  readonly opcoes: object;
  readonly arquivos: Readonly<Record<string, string>>;
}

/** Com mais arquivos mudados que isto, descobrir quem foi afetado custa mais que conferir tudo. */
const MUDANCA_GRANDE = 4;

/** Confere um estado do projeto depois do outro, refazendo só o que a mudança afetou. */
export class ServicoDeTipos {
  private projeto: Projeto = new Map();
  private readonly versoes = new Map<string, number>();
  private edicoes = 0;
  private anterior?: ts.SemanticDiagnosticsBuilderProgram;
  private readonly servico: ts.LanguageService;

  constructor({ opcoes, arquivos }: Declaracoes) {
    const { options } = ts.convertCompilerOptionsFromJson(opcoes, '/');
    const ler = (caminho: string): string | undefined =>
      this.projeto.get(this.arquivo(caminho)) ?? arquivos[caminho];
    this.servico = ts.createLanguageService({
      getCompilationSettings: () => options,
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '/node_modules/typescript/lib/lib.d.ts',
      getScriptFileNames: () => this.fontes(),
      getScriptVersion: (caminho) => String(this.versoes.get(this.arquivo(caminho))),
      getScriptSnapshot: (caminho) => {
        const texto = ler(caminho);
        return texto === undefined ? undefined : ts.ScriptSnapshot.fromString(texto);
      },
      readFile: ler,
      fileExists: (caminho) => ler(caminho) !== undefined,
      // Maiúsculas importam no Linux, então o tutorial não pode depender de elas não importarem.
      useCaseSensitiveFileNames: () => true,
    });
  }

  /** O serviço de linguagem do TypeScript, já olhando para este estado do projeto. */
  abrir(projeto: Projeto): ts.LanguageService {
    const mudados = [...projeto].filter(([arquivo, texto]) => this.projeto.get(arquivo) !== texto);
    for (const [arquivo] of mudados) this.versoes.set(arquivo, ++this.edicoes);
    if (mudados.length > MUDANCA_GRANDE) this.anterior = undefined;
    this.projeto = projeto;
    return this.servico;
  }

  /** Os erros destes arquivos. Se há erros de escrita, só eles: os outros seriam consequência. */
  problemas(projeto: Projeto, arquivos: readonly string[]): Problema[] {
    if (arquivos.length === 0) return [];
    const programa = this.abrir(projeto).getProgram();
    if (!programa) throw new Error('O TypeScript não conseguiu ler o projeto.');
    const atual = ts.createSemanticDiagnosticsBuilderProgram(programa, {}, this.anterior);
    this.anterior = atual;

    const fontes = arquivos.flatMap(
      (arquivo) => programa.getSourceFile(this.caminho(arquivo)) ?? [],
    );
    const deEscrita = fontes.flatMap((fonte) => atual.getSyntacticDiagnostics(fonte));
    const erros = deEscrita.length > 0 ? deEscrita : errosDeTipo(atual, fontes);
    return erros.map((erro) =>
      lerDiagnostico(this.arquivo(erro.file?.fileName ?? ''), erro, deEscrita.length > 0),
    );
  }

  /** O caminho pelo qual o TypeScript conhece um arquivo do projeto. */
  caminho(arquivo: string): string {
    return `/${arquivo}`;
  }

  /** O inverso de {@link caminho}. */
  arquivo(caminho: string): string {
    return caminho.slice(1);
  }

  private fontes(): string[] {
    return [...this.projeto.keys()].filter((a) => a.endsWith('.ts')).map((a) => this.caminho(a));
  }
}

function errosDeTipo(
  programa: ts.SemanticDiagnosticsBuilderProgram,
  fontes: readonly ts.SourceFile[],
): ts.Diagnostic[] {
  // Passar pelos afetados, mesmo sem conferi-los, é o que apaga os erros velhos que ele lembra.
  programa.getSemanticDiagnosticsOfNextAffectedFile(undefined, () => true);
  return fontes.flatMap((fonte) => programa.getSemanticDiagnostics(fonte));
}

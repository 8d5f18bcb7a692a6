import { createHash } from 'node:crypto';
import { join } from 'node:path';
import ts from 'typescript';
import { ler, RAIZ } from '../../scripts/arquivos';
import type { Projeto } from './Capitulo';

/** Um erro do compilador, com a mensagem em português. */
export interface ErroDeTipo {
  readonly arquivo: string;
  readonly linha: number;
  readonly mensagem: string;
}

// Esta pasta não existe no disco. Fica dentro do projeto para enxergar o node_modules dele.
const PASTA = join(RAIZ, 'tutorial', 'em-memoria').replaceAll('\\', '/') + '/';

/** O compilador repete as mesmas perguntas a cada passo, e os pacotes não mudam enquanto isso. */
function lembrar<T>(calcular: (chave: string) => T): (chave: string) => T {
  const respostas = new Map<string, T>();
  return (chave) => {
    if (!respostas.has(chave)) respostas.set(chave, calcular(chave));
    return respostas.get(chave) as T;
  };
}

const lerDoDisco = lembrar((caminho) => ts.sys.readFile(caminho));
const existeNoDisco = lembrar((caminho) => ts.sys.fileExists(caminho));
const caminhoReal = lembrar((caminho) => ts.sys.realpath?.(caminho) ?? caminho);
const resumir = lembrar((texto) => createHash('sha1').update(texto).digest('hex'));

/** Confere um estado do projeto depois do outro, refazendo só o que a mudança afetou. */
export class VerificadorDeTipos {
  private projeto: Projeto = new Map();
  private anterior?: ts.SemanticDiagnosticsBuilderProgram;
  private readonly servico: ts.LanguageService;

  constructor() {
    ts.validateLocaleAndSetLanguage('pt-br', ts.sys);
    const { compilerOptions } = ts.parseConfigFileTextToJson('', ler(RAIZ, 'tsconfig.json')).config;
    const opcoes: ts.CompilerOptions = {
      ...ts.convertCompilerOptionsFromJson(compilerOptions, RAIZ).options,
      // Assim, usar do Vitest algo fora do subconjunto é um erro de tipo.
      paths: { vitest: [join(RAIZ, 'tutorial', 'montagem', 'subconjunto.d.ts')] },
    };
    const virtual = (caminho: string): boolean => caminho.startsWith(PASTA);
    const lerArquivo = (caminho: string): string | undefined =>
      virtual(caminho) ? this.projeto.get(caminho.slice(PASTA.length)) : lerDoDisco(caminho);

    this.servico = ts.createLanguageService({
      getCompilationSettings: () => opcoes,
      getCurrentDirectory: () => RAIZ,
      getDefaultLibFileName: ts.getDefaultLibFilePath,
      getScriptFileNames: () => this.fontes(),
      getScriptVersion: (caminho) => (virtual(caminho) ? resumir(lerArquivo(caminho) ?? '') : '1'),
      getScriptSnapshot: (caminho) => {
        const texto = lerArquivo(caminho);
        return texto === undefined ? undefined : ts.ScriptSnapshot.fromString(texto);
      },
      readFile: lerArquivo,
      fileExists: (caminho) =>
        virtual(caminho) ? lerArquivo(caminho) !== undefined : existeNoDisco(caminho),
      realpath: (caminho) => (virtual(caminho) ? caminho : caminhoReal(caminho)),
      // Maiúsculas importam no Linux, então o tutorial não pode depender de elas não importarem.
      useCaseSensitiveFileNames: () => true,
    });
  }

  /** Os erros do projeto. Se há erros de escrita, só eles: os outros seriam consequência. */
  errosDe(projeto: Projeto): ErroDeTipo[] {
    this.projeto = projeto;
    const programa = this.servico.getProgram();
    if (!programa) throw new Error('O TypeScript não conseguiu ler o projeto.');
    const atual = ts.createSemanticDiagnosticsBuilderProgram(
      programa,
      { createHash: resumir },
      this.anterior,
    );
    this.anterior = atual;

    const fontes = this.fontes().flatMap((caminho) => programa.getSourceFile(caminho) ?? []);
    const deEscrita = fontes.flatMap((fonte) => atual.getSyntacticDiagnostics(fonte));
    const erros = deEscrita.length > 0 ? deEscrita : atual.getSemanticDiagnostics();
    return erros.map(({ file, start, messageText }) => ({
      arquivo: file?.fileName.replace(PASTA, '') ?? '',
      linha: (file?.getLineAndCharacterOfPosition(start ?? 0).line ?? 0) + 1,
      mensagem: ts.flattenDiagnosticMessageText(messageText, '\n'),
    }));
  }

  private fontes(): string[] {
    return [...this.projeto.keys()].filter((a) => a.endsWith('.ts')).map((a) => PASTA + a);
  }
}

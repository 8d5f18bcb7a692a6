import ts from 'typescript';
import { embrulhar } from '../execucao/Carregador';
import type { Falha } from '../Motor';
import { lerDiagnostico } from '../mensagens/lerDiagnostico';
import { anotarImportacoes, type Anotacoes } from './anotarImportacoes';
import { vigiar } from './vigiar';

/** Um arquivo traduzido sozinho, sem olhar para os outros. */
export interface Traducao extends Anotacoes {
  readonly codigo: string;
  readonly mapa?: string;
  readonly falha?: Falha;
}

/** Nome repetido, dois construtores, `super` fora do lugar. Abaixo de 2000, todos são de gramática. */
const RECUSADOS_PELO_JAVASCRIPT = [2300, 2335, 2337, 2364, 2392, 2451, 2660];

/** Passa um arquivo de TypeScript para JavaScript, sem conferir os tipos. */
export function traduzirArquivo(
  arquivo: string,
  texto: string,
  opcoes: ts.CompilerOptions,
): Traducao {
  const anotacoes: Anotacoes = { pedidos: [], assincrono: false };
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(texto, {
    fileName: arquivo,
    reportDiagnostics: true,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    compilerOptions: {
      ...opcoes,
      module: ts.ModuleKind.CommonJS,
      moduleDetection: ts.ModuleDetectionKind.Force,
      sourceMap: true,
      removeComments: true,
    },
    transformers: { before: [anotarImportacoes(anotacoes), vigiar(arquivo)] },
  });
  const codigo = outputText.replace(/\/\/# sourceMappingURL=.*$/, '');
  const deEscrita = diagnostics?.find(({ file }) => file);
  const falha = deEscrita
    ? falhaDe(arquivo, deEscrita)
    : recusaDoJavaScript(arquivo, texto, embrulhar(codigo, anotacoes.assincrono), opcoes);
  return { ...anotacoes, codigo, mapa: JSON.parse(sourceMapText ?? '{}').mappings, falha };
}

/**
 * Duas `const` com o mesmo nome passam pela tradução, e o navegador as recusa sem dizer onde.
 * Só nesse caso vale a pena perguntar a linha ao compilador.
 */
function recusaDoJavaScript(
  arquivo: string,
  texto: string,
  codigo: string,
  opcoes: ts.CompilerOptions,
): Falha | undefined {
  try {
    new Function(codigo);
    return undefined;
  } catch (erro) {
    const servico = ts.createLanguageService({
      getCompilationSettings: () => ({ ...opcoes, noLib: true, noResolve: true, types: [] }),
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '',
      getScriptFileNames: () => [arquivo],
      getScriptVersion: () => '',
      getScriptSnapshot: () => ts.ScriptSnapshot.fromString(texto),
      readFile: () => undefined,
      fileExists: () => false,
    });
    const culpado = servico
      .getSemanticDiagnostics(arquivo)
      .filter(({ code }) => code < 2000 || RECUSADOS_PELO_JAVASCRIPT.includes(code))
      .pop();
    if (culpado) return falhaDe(arquivo, culpado);
    const mensagem = `O navegador não entendeu este arquivo: ${(erro as Error).message}`;
    return { tipo: 'escrita', mensagem, pilha: [{ arquivo, linha: 1 }] };
  }
}

function falhaDe(arquivo: string, diagnostico: ts.Diagnostic): Falha {
  const { mensagem, ajuda, linha } = lerDiagnostico(arquivo, diagnostico, true);
  return { tipo: 'escrita', mensagem, ajuda, pilha: [{ arquivo, linha }] };
}

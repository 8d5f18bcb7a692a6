import { createRequire } from 'node:module';
import { relative } from 'node:path';
import { trazerProntosEsquecidos } from './trazerProntos.js';

// Com `import`, o Node leria o compilador duas vezes, e ele é enorme.
/** @type {typeof import('typescript')} */
const ts = createRequire(import.meta.url)('typescript');
ts.validateLocaleAndSetLanguage('pt-br', ts.sys);

/** @type {import('typescript').ParsedCommandLine} */
let projeto;

const compilador = ts.createLanguageService({
  ...ts.sys,
  jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
  useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
  getCompilationSettings: () => projeto.options,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => projeto.fileNames,
  getScriptVersion: (arquivo) => String(ts.sys.getModifiedTime?.(arquivo)?.getTime()),
  getScriptSnapshot: (arquivo) => {
    const texto = ts.sys.readFile(arquivo);
    return texto === undefined ? undefined : ts.ScriptSnapshot.fromString(texto);
  },
});

/**
 * O primeiro erro do código, em português, com a linha sublinhada. Só o primeiro, porque os
 * outros costumam ser consequência dele.
 * @returns {string | undefined}
 */
export function acharErro() {
  trazerProntosEsquecidos();
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  projeto = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const erro =
    projeto.fileNames.flatMap((arquivo) => compilador.getSyntacticDiagnostics(arquivo))[0] ??
    projeto.fileNames.flatMap((arquivo) => compilador.getSemanticDiagnostics(arquivo))[0];
  if (!erro?.file) return undefined;

  const { line, character } = erro.file.getLineAndCharacterOfPosition(erro.start ?? 0);
  const codigo = erro.file.text.split(/\r?\n/)[line] ?? '';
  const largura = Math.max(1, Math.min(erro.length ?? 1, codigo.length - character));
  const arquivo = relative('.', erro.file.fileName).replaceAll('\\', '/');
  return [
    `${arquivo}, linha ${line + 1}: ${ts.flattenDiagnosticMessageText(erro.messageText, '\n')}`,
    '',
    codigo,
    codigo.slice(0, character).replace(/\S/g, ' ') + '^'.repeat(largura),
  ].join('\n');
}

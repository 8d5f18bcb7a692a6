import ts from 'typescript';

/** Se o arquivo cria nomes que valem em todo o projeto, mesmo para quem não o importa. */
export function ehGlobal(fonte: ts.SourceFile): boolean {
  const alarga = (linha: ts.Statement): boolean =>
    ts.isNamespaceExportDeclaration(linha) ||
    (ts.isModuleDeclaration(linha) && !(linha.flags & ts.NodeFlags.Namespace));
  const ehJson = fonte.fileName.endsWith('.json');
  return !ehJson && (!ts.isExternalModule(fonte) || fonte.statements.some(alarga));
}

/** Como {@link ehGlobal}, para um arquivo que o compilador ainda não leu. */
export function textoEhGlobal(arquivo: string, texto: string): boolean {
  const leitura = {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  return ehGlobal(ts.createSourceFile(arquivo, texto, leitura));
}

import ts from 'typescript';

/**
 * A API da biblioteca, uma promessa por linha: cada nome exportado, e cada membro que um programa
 * alcança a partir deles.
 *
 * @param tipos - O `.d.ts` de cada módulo, com o da entrada em primeiro lugar.
 */
export function listarApi(tipos: ReadonlyMap<string, string>): string[] {
  const [entrada = [], ...outros] = [...tipos].map(([modulo, texto]) => [
    ...ts.createSourceFile(`${modulo}.d.ts`, texto, ts.ScriptTarget.Latest, true).statements,
  ]);
  const nomes = entrada.flatMap(exportados).sort();
  // Uma classe pode chegar pelo tipo de um campo; uma função, só se for exportada.
  const alcancavel = (no: ts.Statement): boolean =>
    ts.isFunctionDeclaration(no)
      ? nomes.includes(`export ${no.name?.text}`)
      : !ts.isVariableStatement(no);
  return [...nomes, ...outros.flat().filter(alcancavel).flatMap(declarados).sort()];
}

function exportados(no: ts.Statement): string[] {
  if (!ts.isExportDeclaration(no) || !no.exportClause || !ts.isNamedExports(no.exportClause))
    return [];
  return no.exportClause.elements.map(
    ({ name, isTypeOnly }) => `export ${no.isTypeOnly || isTypeOnly ? 'type ' : ''}${name.text}`,
  );
}

function declarados(no: ts.Statement): string[] {
  if (ts.isImportDeclaration(no) || ts.isExportDeclaration(no)) return [];
  const corpo = ts.isTypeAliasDeclaration(no) ? no.type : no;
  const temMembros =
    ts.isClassDeclaration(corpo) || ts.isInterfaceDeclaration(corpo) || ts.isTypeLiteralNode(corpo);
  if (!temMembros) return [emUmaLinha(no)];

  const nome = ts.getNameOfDeclaration(no as ts.DeclarationStatement)?.getText();
  const membros = [...corpo.members].filter(
    (membro) => !(ts.getCombinedModifierFlags(membro) & ts.ModifierFlags.Private),
  );
  const cabecalho = emUmaLinha(no).replace(/ \{.*/, '');
  return [cabecalho, ...membros.map(emUmaLinha)].map((linha) => `${nome}: ${linha}`);
}

function emUmaLinha(no: ts.Node): string {
  return ts
    .createPrinter({ removeComments: true })
    .printNode(ts.EmitHint.Unspecified, no, no.getSourceFile())
    .replace(/^(export )?(declare )?/, '')
    .replace(/\s+/g, ' ');
}

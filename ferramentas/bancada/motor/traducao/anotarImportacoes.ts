import ts from 'typescript';

const { factory: f, SyntaxKind } = ts;

/** Algo que um arquivo importa. Só depois, com o projeto todo à vista, se sabe que arquivos são. */
export type Pedido =
  | { readonly tipo: 'estatico' | 'dinamico'; readonly caminho: string; readonly linha: number }
  | { readonly tipo: 'molde'; readonly padrao: string }
  | {
      readonly tipo: 'glob';
      readonly padroes: readonly string[];
      readonly eager: boolean;
      readonly exportacao?: string;
      readonly sufixo: string;
    };

/** O que se descobre de um arquivo enquanto ele é traduzido. */
export interface Anotacoes {
  readonly pedidos: Pedido[];
  assincrono: boolean;
}

/** Anota o que o arquivo importa, e troca `import()` e `import.meta` por pedidos ao carregador. */
export function anotarImportacoes(anotacoes: Anotacoes): ts.TransformerFactory<ts.SourceFile> {
  const { pedidos } = anotacoes;
  return (contexto) => (fonte) => {
    const anotar = (tipo: 'estatico' | 'dinamico', texto: ts.StringLiteralLike): void => {
      const linha = fonte.getLineAndCharacterOfPosition(texto.getStart(fonte)).line + 1;
      pedidos.push({ tipo, caminho: texto.text, linha });
    };

    const visitar = (no: ts.Node): ts.Node => {
      if (ehEspera(no) && !ts.findAncestor(no, ts.isFunctionLike)) anotacoes.assincrono = true;
      if (ehMeta(no)) return servico('meta');
      if (ts.isCallExpression(no) && ehGlob(no.expression)) {
        const indice = pedidos.filter(({ tipo }) => tipo === 'glob').length;
        pedidos.push(lerGlob(no));
        return f.createCallExpression(servico('glob'), [], [f.createNumericLiteral(indice)]);
      }
      const novo = ts.visitEachChild(no, visitar, contexto);
      if (!ts.isCallExpression(novo) || novo.expression.kind !== SyntaxKind.ImportKeyword)
        return novo;
      const [alvo] = novo.arguments;
      if (alvo && ts.isStringLiteralLike(alvo)) anotar('dinamico', alvo);
      if (alvo && ts.isTemplateExpression(alvo)) {
        const partes = [alvo.head, ...alvo.templateSpans.map(({ literal }) => literal)];
        pedidos.push({ tipo: 'molde', padrao: partes.map(({ text }) => text).join('*') });
      }
      return f.createCallExpression(servico('importar'), [], novo.arguments);
    };

    for (const instrucao of fonte.statements) {
      const origem = origemDe(instrucao);
      if (origem && ts.isStringLiteral(origem)) anotar('estatico', origem);
    }
    // Um `import` vale desde a primeira linha, mesmo escrito no meio do arquivo.
    const { statements } = ts.visitEachChild(fonte, visitar, contexto);
    return f.updateSourceFile(fonte, [
      ...statements.filter(ts.isImportDeclaration),
      ...statements.filter((instrucao) => !ts.isImportDeclaration(instrucao)),
    ]);
  };
}

function origemDe(instrucao: ts.Statement): ts.Expression | undefined {
  if (ts.isExportDeclaration(instrucao) && !instrucao.isTypeOnly) return instrucao.moduleSpecifier;
  if (!ts.isImportDeclaration(instrucao)) return undefined;
  const soTipos = instrucao.importClause?.phaseModifier === SyntaxKind.TypeKeyword;
  return soTipos ? undefined : instrucao.moduleSpecifier;
}

function servico(nome: string): ts.Expression {
  return f.createPropertyAccessExpression(f.createIdentifier('__modulo'), nome);
}

function ehEspera(no: ts.Node): boolean {
  return ts.isAwaitExpression(no) || (ts.isForOfStatement(no) && no.awaitModifier !== undefined);
}

function ehMeta(no: ts.Node): boolean {
  return ts.isMetaProperty(no) && no.keywordToken === SyntaxKind.ImportKeyword;
}

function ehGlob(no: ts.Node): boolean {
  return ts.isPropertyAccessExpression(no) && ehMeta(no.expression) && no.name.text === 'glob';
}

/** Como no Vite, os argumentos precisam estar escritos ali mesmo, sem variáveis. */
function lerGlob({ arguments: [onde, opcoes] }: ts.CallExpression): Pedido {
  const textos = (no?: ts.Node): string[] => (no && ts.isStringLiteralLike(no) ? [no.text] : []);
  const campos = opcoes && ts.isObjectLiteralExpression(opcoes) ? [...opcoes.properties] : [];
  const opcao = (nome: string): ts.Expression | undefined =>
    campos.filter(ts.isPropertyAssignment).find(({ name }) => 'text' in name && name.text === nome)
      ?.initializer;
  const [consulta] = textos(opcao('query'));
  return {
    tipo: 'glob',
    padroes:
      onde && ts.isArrayLiteralExpression(onde) ? onde.elements.flatMap(textos) : textos(onde),
    eager: opcao('eager')?.kind === SyntaxKind.TrueKeyword,
    exportacao: textos(opcao('import'))[0],
    sufixo: consulta ? consulta.replace(/^\??/, '?') : '',
  };
}

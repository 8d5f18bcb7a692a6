import ts from 'typescript';
import type { TipoDeLaco } from '../execucao/Vigia';

const { factory: f, SyntaxKind } = ts;

/** Põe uma chamada ao vigia em cada laço, em cada função e em cada `catch`. */
export function vigiar(arquivo: string): ts.TransformerFactory<ts.SourceFile> {
  return (contexto) => (fonte) => {
    const visitar = (no: ts.Node): ts.Node => {
      const laco = semRotulos(no);
      if (ts.isIterationStatement(laco, false)) return vigiarLaco(no as ts.Statement, laco);
      const novo = ts.visitEachChild(no, visitar, contexto);
      if (ts.isCatchClause(novo)) return vigiarCatch(novo);
      if (ts.isTryStatement(novo) && novo.finallyBlock) {
        const final = comecarCom(chamar('capturou'), novo.finallyBlock);
        return f.updateTryStatement(novo, novo.tryBlock, novo.catchClause, final);
      }
      const { parent: dono } = no;
      if (!dono || !ts.isFunctionLike(dono) || !('body' in dono) || dono.body !== no) return novo;
      const chamada = ts.setSourceMapRange(chamar('chamada'), dono);
      // Em um construtor, nada pode vir antes dos campos; a pilha cheia dá conta dele.
      if (ts.isConstructorDeclaration(dono)) return novo;
      return ts.isBlock(novo)
        ? comecarCom(chamada, novo)
        : f.createComma(chamada, novo as ts.Expression);
    };

    // A variável fica fora dos rótulos, porque `continue fora` exige o rótulo colado no laço.
    const vigiarLaco = (inteiro: ts.Statement, laco: ts.IterationStatement): ts.Block => {
      const nome = f.createUniqueName('__laco');
      const linha = fonte.getLineAndCharacterOfPosition(laco.getStart(fonte)).line + 1;
      const descer = (no: ts.Node): ts.Node => {
        if (no === laco.statement) {
          const volta = f.createExpressionStatement(chamar('volta', nome));
          return f.createBlock([volta, visitar(no) as ts.Statement], true);
        }
        return semRotulos(no) === laco ? ts.visitEachChild(no, descer, contexto) : visitar(no);
      };
      const registro = chamar(
        'laco',
        f.createStringLiteral(arquivo),
        f.createNumericLiteral(linha),
        f.createStringLiteral(classificar(laco)),
      );
      const variavel = f.createVariableDeclaration(nome, undefined, undefined, registro);
      const lista = f.createVariableDeclarationList([variavel], ts.NodeFlags.Const);
      return f.createBlock(
        [f.createVariableStatement([], lista), descer(inteiro) as ts.Statement],
        true,
      );
    };

    return ts.visitEachChild(fonte, visitar, contexto);
  };
}

function vigiarCatch(trecho: ts.CatchClause): ts.CatchClause {
  const variavel = trecho.variableDeclaration ?? f.createVariableDeclaration('__erro');
  const erro = ts.isIdentifier(variavel.name) ? [f.createIdentifier(variavel.name.text)] : [];
  return f.updateCatchClause(
    trecho,
    variavel,
    comecarCom(chamar('capturou', ...erro), trecho.block),
  );
}

function chamar(metodo: string, ...argumentos: ts.Expression[]): ts.Expression {
  const alvo = f.createPropertyAccessExpression(f.createIdentifier('__vigia'), metodo);
  return f.createCallExpression(alvo, undefined, argumentos);
}

function comecarCom(chamada: ts.Expression, bloco: ts.Block): ts.Block {
  return f.updateBlock(bloco, [f.createExpressionStatement(chamada), ...bloco.statements]);
}

function semRotulos(no: ts.Node): ts.Node {
  return ts.isLabeledStatement(no) ? semRotulos(no.statement) : no;
}

function classificar(laco: ts.IterationStatement): TipoDeLaco {
  if (ehContado(laco)) return 'contado';
  const criaAlgo = (no: ts.Node): boolean =>
    (ts.isCallOrNewExpression(no) && !/^(Math|Date|performance)\./.test(no.expression.getText())) ||
    ts.isObjectLiteralExpression(no) ||
    ts.isArrayLiteralExpression(no) ||
    ts.isStringLiteralLike(no) ||
    ts.isTemplateExpression(no) ||
    ts.isYieldExpression(no);
  return contem(laco, criaAlgo) ? 'ativo' : 'simples';
}

/** `for (...; i < limite; i++)`, sem que o corpo mexa em `i` ou no limite: demora, mas termina. */
function ehContado(laco: ts.IterationStatement): boolean {
  if (!ts.isForStatement(laco) || !laco.condition || !laco.incrementor) return false;
  const [, contador, sinal, limite] =
    /^(\w+) *([<>])=? *(\w+)$/.exec(laco.condition.getText()) ?? [];
  const passo = sinal === '<' ? '[+]' : '-';
  const formas = `^(${contador}${passo}{2}|${passo}{2}${contador}|${contador} *${passo}= *[1-9]\\d*)$`;
  const avanca = new RegExp(formas).test(laco.incrementor.getText());
  const mexe = (no: ts.Node): boolean => {
    const atribui =
      ts.isBinaryExpression(no) &&
      no.operatorToken.kind >= SyntaxKind.FirstAssignment &&
      no.operatorToken.kind <= SyntaxKind.LastAssignment;
    const soma = ts.isPostfixUnaryExpression(no) || ts.isPrefixUnaryExpression(no);
    const alvo = atribui ? no.left : soma ? no.operand : undefined;
    return alvo !== undefined && [contador, limite].includes(alvo.getText());
  };
  return avanca && limite !== 'Infinity' && !contem(laco.statement, mexe);
}

function contem(no: ts.Node, procurado: (no: ts.Node) => boolean): boolean {
  return procurado(no) || (ts.forEachChild(no, (filho) => contem(filho, procurado)) ?? false);
}

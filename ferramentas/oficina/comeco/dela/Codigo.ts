import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';

/** Um nó da árvore sintática. */
export type No = SyntaxNode;

const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gi;

/** Um arquivo TypeScript, lido sem rodar. O analisador é o do editor, e aguenta código pela metade. */
export class Codigo {
  private readonly nos: No[] = [];
  private readonly raiz: No;

  constructor(readonly texto: string) {
    const arvore = parser.configure({ dialect: 'ts' }).parse(texto);
    arvore.iterate({ enter: ({ node }) => void this.nos.push(node) });
    this.raiz = arvore.topNode;
  }

  /** Os nós destes tipos, na ordem do arquivo. */
  todos(...tipos: string[]): No[] {
    return this.nos.filter(({ name }) => tipos.includes(name));
  }

  /** O que está escrito em um nó. */
  trecho(no: No | null | undefined): string {
    return no ? this.texto.slice(no.from, no.to) : '';
  }

  /** O valor inicial de cada variável ou, com `PropertyDefinition`, de cada campo com este nome. */
  valoresDe(nome: string, tipo = 'VariableDefinition'): No[] {
    return this.todos(tipo)
      .filter((no) => this.trecho(no) === nome)
      .flatMap((no) => valorInicial(no) ?? []);
  }

  /** Os argumentos de cada chamada a esta função, com ou sem `new`. */
  chamadas(funcao: string): No[][] {
    return this.todos('ArgList')
      .filter(({ prevSibling }) => this.trecho(prevSibling) === funcao)
      .map(itensDe);
  }

  /** O texto que uma expressão dá, se ela é feita só de textos, de `+` e de variáveis do arquivo. */
  textoDe(no: No | null | undefined, saltos = 0): string | undefined {
    if (!no || saltos > 8) return undefined;
    const avaliar = (outro?: No | null): string | undefined => this.textoDe(outro, saltos + 1);
    if (no.name === 'VariableName') return avaliar(this.valoresDe(this.trecho(no))[0]);
    if (no.name === 'ParenthesizedExpression') return avaliar(itensDe(no)[0]);
    if (no.name === 'BinaryExpression') {
      const [esquerda, direita] = [avaliar(no.firstChild), avaliar(no.lastChild)];
      if (no.getChild('as')) return esquerda;
      const emenda = this.trecho(no.getChild('ArithOp')) === '+';
      return emenda && esquerda !== undefined && direita !== undefined
        ? esquerda + direita
        : undefined;
    }
    const escrito = this.trecho(no);
    const literal = ['String', 'TemplateString'].includes(no.name) && !no.getChild('Interpolation');
    if (!literal || escrito.length < 2 || escrito.at(-1) !== escrito[0]) return undefined;
    return escrito.slice(1, -1).replace(ESCAPE, (_, a, b, c, letra: string | undefined) => {
      return letra ?? String.fromCodePoint(parseInt(a ?? b ?? c, 16));
    });
  }

  /** Os textos de uma lista, se todos os itens dela são textos. */
  listaDe(no: No | null | undefined): string[] | undefined {
    if (no?.getChild('as')) return this.listaDe(no.firstChild);
    if (no?.name !== 'ArrayExpression') return undefined;
    const textos = itensDe(no).map((item) => this.textoDe(item));
    return textos.every((texto) => texto !== undefined) ? textos : undefined;
  }

  /** Diz se o arquivo exporta esta variável e só guarda valores, sem nada que o impeça de compilar. */
  soGuarda(variavel: string): boolean {
    const definicoes = this.todos('VariableDefinition');
    const nomes = definicoes.map((no) => this.trecho(no));
    const temValor = (no: No): boolean =>
      ['Number', 'BooleanLiteral'].includes(valorInicial(no)?.name ?? '') ||
      (this.textoDe(valorInicial(no)) ?? this.listaDe(valorInicial(no))) !== undefined;
    return (
      this.nos.every(({ type }) => !type.isError) &&
      itensDe(this.raiz).every(({ name }) => /^(Export|Variable)Declaration$/.test(name)) &&
      this.todos('TypeName').every((no) => this.trecho(no) === 'string') &&
      new Set(nomes).size === nomes.length &&
      definicoes.every(temValor) &&
      definicoes[nomes.indexOf(variavel)]?.parent?.parent?.name === 'ExportDeclaration'
    );
  }
}

/** Um texto, como se escreve em TypeScript. */
export function entreAspas(texto: string): string {
  const comDuplas = JSON.stringify(texto);
  return /['"]/.test(texto) ? comDuplas : `'${comDuplas.slice(1, -1)}'`;
}

/** O que vem depois do `=`, ou dos dois-pontos de um objeto. */
export function valorInicial(definicao: No): No | undefined {
  let sinal = definicao.nextSibling;
  if (sinal?.name === 'TypeAnnotation') sinal = sinal.nextSibling;
  return (sinal && ['Equals', ':'].includes(sinal.name) && sinal.nextSibling) || undefined;
}

/** Os filhos de um nó, sem a pontuação e os comentários. */
function itensDe(no: No): No[] {
  const itens: No[] = [];
  for (let filho = no.firstChild; filho; filho = filho.nextSibling) {
    if (!/^[()[\],;]$|Comment$/.test(filho.name)) itens.push(filho);
  }
  return itens;
}

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';

/** O leitor que colore o editor. Ele entende também um arquivo que está pela metade. */
const LEITOR = parser.configure({ dialect: 'ts' });

/** Um pedaço do texto, em caracteres desde o começo. */
export interface Pedaco {
  readonly inicio: number;
  readonly fim: number;
}

/** Um item de uma lista entre chaves, como `type Ficha as F`. */
export interface Item extends Pedaco {
  /** Como ele se chama de onde vem: `Ficha`. */
  readonly nome: string;
  /** Como passa a se chamar: `F`. */
  readonly apelido: string;
  /** Onde está a vírgula que o segue, se há uma. */
  readonly virgula?: number;
}

/** Um `import`, um `export … from` ou um `import()`. */
export interface Importacao extends Pedaco {
  /** O que vai entre as aspas, e onde. */
  readonly endereco: Pedaco & { readonly texto: string };
  /** As palavras com que começa: `import`, `import type`, `export`… */
  readonly abertura: string;
  /** O que vai entre chaves. */
  readonly itens: readonly Item[];
  /** Os nomes usados sem chaves: `default`, ou o `vizinha` de `grade.vizinha`. */
  readonly avulsos: readonly string[];
}

/** O que um arquivo pede aos outros, e o que oferece a eles. */
export interface Modulo {
  readonly importacoes: readonly Importacao[];
  /** Os nomes exportados que nascem neste arquivo. */
  readonly declarados: readonly string[];
  /** Os nomes exportados que vêm de outro. */
  readonly repassados: readonly string[];
  /** Os endereços de cada `export * from`. */
  readonly repassaTudoDe: readonly string[];
}

/** Lê os `import` e os `export` de um arquivo de TypeScript, sem rodá-lo. */
export function lerModulo(texto: string): Modulo {
  const ler = ({ from, to }: SyntaxNode): string => texto.slice(from, to);
  const nos: SyntaxNode[] = [];
  LEITOR.parse(texto).iterate({ enter: ({ node }) => void nos.push(node) });

  const importacoes = nos.flatMap((no) => lerImportacao(no, nos, ler));
  const importados = importacoes.flatMap(({ itens }) => itens.map(({ apelido }) => apelido));
  const declarados: string[] = [];
  const repassados: string[] = [];
  const repassaTudoDe: string[] = [];
  for (const no of nos.filter((um) => um.name === 'ExportDeclaration' && um.parent?.type.isTop)) {
    const endereco = no.getChild('from') && no.getChild('String');
    const apelido = no.getChild('Star') && no.getChild('VariableName');
    if (no.getChild('default')) declarados.push('default');
    else if (apelido) repassados.push(ler(apelido));
    else if (endereco && no.getChild('Star')) repassaTudoDe.push(ler(endereco).slice(1, -1));
    else declarados.push(...filhos(no).flatMap(definicoes).map(ler));
    for (const item of lerItens(no.getChild('ExportGroup'), ler)) {
      (endereco || importados.includes(item.nome) ? repassados : declarados).push(item.apelido);
    }
  }
  return { importacoes, declarados, repassados, repassaTudoDe };
}

type Ler = (no: SyntaxNode) => string;

function lerImportacao(no: SyntaxNode, todos: readonly SyntaxNode[], ler: Ler): Importacao[] {
  const importa = /^(ImportDeclaration|DynamicImport|ImportType)$/.test(no.name);
  const aspas = (importa || no.name === 'ExportDeclaration') && no.getChild('String');
  // Em `export default 'oi'` o texto não é um endereço; sem a aspa final, ele ainda está pela metade.
  if (!aspas || !(importa || no.getChild('from')) || !/^(['"]).*\1$/.test(ler(aspas))) return [];

  const variaveis = no.getChildren('VariableDefinition');
  const avulsos = variaveis.flatMap((variavel) =>
    variavel.prevSibling?.name === 'as'
      ? todos.filter((uso) => ler(uso) === ler(variavel)).flatMap((uso) => membro(uso, ler))
      : ['default'],
  );
  const importacao: Importacao = {
    inicio: no.from,
    fim: no.to,
    endereco: { texto: ler(aspas).slice(1, -1), inicio: aspas.from + 1, fim: aspas.to - 1 },
    abertura: (importa ? 'import' : 'export') + (no.getChild('type') ? ' type' : ''),
    itens: lerItens(no.getChild('ImportGroup') ?? no.getChild('ExportGroup'), ler),
    avulsos: [...new Set([...avulsos, ...membro(no, ler)])],
  };
  return [importacao];
}

/** O nome que vem depois do ponto, se há um ponto depois do nó. */
function membro({ nextSibling: ponto }: SyntaxNode, ler: Ler): string[] {
  return ponto?.name === '.' && ponto.nextSibling ? [ler(ponto.nextSibling)] : [];
}

function lerItens(chaves: SyntaxNode | null, ler: Ler): Item[] {
  const itens: Item[] = [];
  let partes: SyntaxNode[] = [];
  for (const no of filhos(chaves)) {
    if (!/^([{},]|\w+Comment)$/.test(no.name) && no.to > no.from) partes.push(no);
    const [primeira, ultima] = [partes[0], partes.at(-1)];
    if (!primeira || !ultima || (no.name !== ',' && no.name !== '}')) continue;
    const palavras = partes.flatMap((parte) => ler(parte).split(/\s+/));
    const apelido = palavras.at(-1) ?? '';
    const nome = palavras.at(-2) === 'as' ? (palavras.at(-3) ?? '') : apelido;
    const virgula = no.name === ',' ? no.from : undefined;
    itens.push({ nome, apelido, inicio: primeira.from, fim: ultima.to, virgula });
    partes = [];
  }
  return itens;
}

/** Os nomes que uma declaração cria, como os dois de `const { x, y } = posicao`. */
function definicoes(no: SyntaxNode): SyntaxNode[] {
  if (no.name === 'VariableDefinition' || no.name === 'TypeDefinition') return [no];
  return /Declaration$|Pattern/.test(no.name) ? filhos(no).flatMap(definicoes) : [];
}

function filhos(no: SyntaxNode | null): SyntaxNode[] {
  const todos: SyntaxNode[] = [];
  for (let filho = no?.firstChild; filho; filho = filho.nextSibling) todos.push(filho);
  return todos;
}

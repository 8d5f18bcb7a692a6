import MarkdownIt, { type Token } from 'markdown-it';
import type { Tradutor } from './enderecos';
import { escapar, type Destino } from './moldura';
import { blocoDeCodigo } from './realce';

/** Um texto em Markdown, já em HTML. */
export interface Convertido {
  readonly html: string;
  readonly titulo: string;
  /** Os títulos de segundo nível, para o sumário. */
  readonly secoes: readonly Destino[];
  /** Os links, na ordem em que aparecem, já traduzidos. */
  readonly links: readonly string[];
}

/** O que só algumas páginas pedem. */
export interface Extras {
  /** Pode assumir um bloco de código, devolvendo o HTML dele. */
  readonly desenharBloco?: (abertura: string, conteudo: string) => string | undefined;
  /** O link que um nome entre crases ganha quando está em uma tabela, se ganha algum. */
  readonly linkDoNome?: (nome: string) => string | undefined;
}

/** Converte Markdown. */
export function converter(
  texto: string,
  traduzir: Tradutor,
  { desenharBloco, linkDoNome }: Extras = {},
): Convertido {
  const md = new MarkdownIt({ html: true });
  md.renderer.rules.fence = (tokens, indice) => {
    const { info = '', content = '' } = tokens[indice] ?? {};
    return desenharBloco?.(info, content) ?? blocoDeCodigo(content, info.split(' ')[0] ?? '');
  };
  md.renderer.rules.table_open = () => '<div class="tabela" tabindex="0"><table>\n';
  md.renderer.rules.table_close = () => '</table></div>\n';

  const tokens = md.parse(texto, {});
  const titulos = ancorarTitulos(tokens);
  const links = tokens.flatMap(({ children }) => traduzirLinks(children ?? [], traduzir));
  if (linkDoNome) ligarNomesDasTabelas(tokens, linkDoNome);
  return {
    html: md.renderer.render(tokens, md.options, {}),
    titulo: titulos[0]?.titulo ?? '',
    secoes: titulos.filter(({ nivel }) => nivel === 'h2'),
    links,
  };
}

/** As âncoras são as mesmas do GitHub, para que um link sirva lá e aqui. */
function ancorarTitulos(tokens: Token[]): (Destino & { nivel: string })[] {
  const usadas = new Set(['conteudo']);
  return tokens.flatMap((token, indice) => {
    if (token.type !== 'heading_open') return [];
    const titulo = (tokens[indice + 1]?.children ?? []).map(({ content }) => content).join('');
    const base = titulo
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let ancora = base;
    for (let vez = 1; usadas.has(ancora); vez++) ancora = `${base}-${vez}`;
    usadas.add(ancora);
    token.attrSet('id', ancora);
    return [{ titulo, endereco: `#${ancora}`, nivel: token.tag }];
  });
}

function ligarNomesDasTabelas(tokens: Token[], linkDe: (nome: string) => string | undefined): void {
  const celulas = tokens.filter((_, indice) => /^t[dh]_open$/.test(tokens[indice - 1]?.type ?? ''));
  for (const celula of celulas) {
    let dentroDeLink = false;
    for (const token of celula.children ?? []) {
      if (token.type.startsWith('link_')) dentroDeLink = token.type === 'link_open';
      const link = token.type === 'code_inline' && !dentroDeLink && linkDe(token.content);
      if (!link) continue;
      token.type = 'html_inline';
      token.content = `<a href="${escapar(link)}"><code>${escapar(token.content)}</code></a>`;
    }
  }
}

function traduzirLinks(tokens: Token[], traduzir: Tradutor): string[] {
  const links: string[] = [];
  for (const [indice, token] of tokens.entries()) {
    if (token.type === 'image') {
      const origem = String(token.attrGet('src'));
      token.attrSet('src', traduzir(origem) ?? origem);
    }
    if (token.type !== 'link_open') continue;

    const destino = traduzir(String(token.attrGet('href')));
    if (destino) {
      token.attrSet('href', destino);
      links.push(destino);
      continue;
    }
    // O arquivo não tem página no site: o link vira só o nome dele, com letra de código.
    const fecho = tokens.slice(indice).find(({ type }) => type === 'link_close');
    token.tag = tokens[indice + 1]?.type === 'code_inline' ? 'span' : 'code';
    token.attrs = null;
    if (fecho) fecho.tag = token.tag;
  }
  return links;
}

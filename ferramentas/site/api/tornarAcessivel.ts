import type { NavigationElement } from 'typedoc';

/** Dá a uma página do TypeDoc as regiões e os títulos pelos quais um leitor de tela se orienta. */
export function tornarAcessivel(html: string): string {
  return ordenarTitulos(
    html
      // O cabeçalho da página é a barra do site.
      .replace(/<header (class="tsd-page-toolbar")/, '<div role="search" $1')
      .replace(/<\/header>(?=\s*<div class="container container-main">)/, '</div>')
      .replace('<div class="col-content">', '<div class="col-content" id="conteudo" role="main">')
      .replace('<div class="col-sidebar"', '$& role="complementary" aria-label="Índices"')
      .replace('aria-label="Breadcrumb"', 'aria-label="Caminho"')
      .replace(/<aside( class="tsd-sources">.*?)<\/aside>/gs, '<div$1</div>')
      .replace(/<h5( class="tsd-index-heading)[^>]*>(.*?)<\/h5>/g, '<h2$1">$2</h2>')
      // Um <summary> é um botão, e dentro de um botão não cabe um link.
      .replace(/<summary.*?<\/summary>/gs, (resumo) =>
        resumo.replace(/<a [^>]*class="tsd-anchor-icon">.*?<\/a>/gs, ''),
      ),
  );
}

/** No menu, o nome de uma pasta só a abre. O link dela passa a ser o primeiro item de dentro. */
export function separarLinksDasPastas(itens: readonly NavigationElement[]): NavigationElement[] {
  return itens.map((item) => {
    if (!item.children) return item;
    const { path, children, ...pasta } = item;
    const capa = path ? [{ text: 'Visão geral', path }] : [];
    return { ...pasta, children: [...capa, ...separarLinksDasPastas(children)] };
  });
}

/** O TypeDoc escolhe o nível de um título pelo tamanho da letra, e com isso pula níveis. */
function ordenarTitulos(html: string): string {
  const abertos: number[] = [];
  return html.replace(/<h([1-6])(?=[ >])/g, (abertura, numero: string) => {
    const nivel = Number(numero);
    while ((abertos.at(-1) ?? 0) >= nivel) abertos.pop();
    abertos.push(nivel);
    return abertos.length === nivel ? abertura : `${abertura} aria-level="${abertos.length}"`;
  });
}

import { JSX, type DefaultThemeRenderContext, type Reflection } from 'typedoc';
import { escapar } from '../moldura';

/** A página que o TypeDoc está escrevendo. Ela sabe o endereço de todas as outras. */
export type Contexto = DefaultThemeRenderContext;

/** Entrega ao TypeDoc um HTML já pronto. */
export function cru(html: string): JSX.Element {
  return JSX.createElement(JSX.Raw, { html });
}

/** Vários trechos, um depois do outro. */
export function juntar(...trechos: JSX.Children[]): JSX.Element {
  return JSX.createElement(JSX.Fragment, null, ...trechos);
}

/** Um link para a página de uma classe, de um membro ou de uma pasta. */
export function link(pagina: Contexto, item: Reflection, texto = item.name): string {
  return `<a href="${pagina.urlTo(item)}">${escapar(texto)}</a>`;
}

/** O primeiro parágrafo do comentário. */
export function resumo(pagina: Contexto, item: Reflection): string {
  return JSX.renderElement(pagina.commentShortSummary(item));
}

/** Um título que entra também no menu "Nesta página". */
export function titulo(pagina: Contexto, id: string, text: string): string {
  pagina.page.pageHeadings.push({ link: `#${id}`, text });
  return `<h2 id="${id}">${text}</h2>`;
}

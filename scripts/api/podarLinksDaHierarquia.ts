import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gravar, ler, listar } from '../arquivos';

/** Quem herda de um tipo não exportado fica fora da hierarquia, mas o TypeDoc aponta para lá. */
export function podarLinksDaHierarquia(api: string): void {
  const paginas = listar(api).filter((nome) => /^(classes|interfaces)\//.test(nome));
  const arvore = existsSync(join(api, 'hierarchy.html')) ? ler(api, 'hierarchy.html') : '';
  for (const pagina of paginas) {
    const html = ler(api, pagina);
    const ancora = /hierarchy\.html#([^"]+)/.exec(html)?.[1];
    if (!ancora || arvore.includes(` id="${ancora}"`)) continue;
    gravar(join(api, pagina), html.replace(`hierarchy.html#${ancora}`, 'hierarchy.html'));
  }
}

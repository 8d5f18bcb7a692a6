import { join } from 'node:path';
import { apagar, copiar, gravar, ler, listar, RAIZ } from '../sistema/arquivos';
import { enderecoNoSite, tradutorDeLinks } from './enderecos';
import { converter } from './markdown';
import { emoldurar, leitura } from './moldura';

/** Escreve `manual/`: uma página para cada docs/*.md, na ordem dos links de docs/README.md. */
export function escreverManual(site: string): void {
  const paginas = listar(join(RAIZ, 'docs')).flatMap((nome) => {
    const origem = `docs/${nome}`;
    const caminho = enderecoNoSite(origem);
    if (!caminho?.endsWith('.html')) return [];
    const convertido = converter(ler(RAIZ, origem), tradutorDeLinks(origem, site));
    const endereco = caminho.replace('manual/', '');
    return [{ ...convertido, titulo: convertido.titulo || nome, caminho, endereco }];
  });

  const citadas = paginas.find(({ endereco }) => endereco === 'index.html')?.links ?? [];
  const ordem = [
    'index.html',
    ...citadas.map((link) => link.split('#')[0]),
    ...paginas.map(({ endereco }) => endereco),
  ];
  paginas.sort((a, b) => ordem.indexOf(a.endereco) - ordem.indexOf(b.endereco));

  apagar(join(site, 'manual'));
  copiar(join(RAIZ, 'docs', 'imagens'), join(site, 'manual', 'imagens'));
  for (const [indice, { caminho, titulo, html, secoes }] of paginas.entries()) {
    const corpo = leitura(html, secoes, paginas, indice);
    gravar(join(site, caminho), emoldurar({ caminho, titulo, corpo }));
  }
}

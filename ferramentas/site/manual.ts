import { basename, join } from 'node:path';
import { apagar, copiar, gravar, ler, listar, RAIZ } from '../sistema/arquivos';
import { classeCitada, lerClassesDaApi } from './classesDaApi';
import { enderecoNoSite, tradutorDeLinks } from './enderecos';
import { converter } from './markdown';
import { emoldurar, leitura } from './moldura';

/** Escreve `manual/`: uma página para cada docs/*.md, na ordem dos links de docs/README.md. */
export function escreverManual(site: string): void {
  const classes = lerClassesDaApi(site);
  const ferramentas = listar(join(RAIZ, 'ferramentas'));
  // As ferramentas não estão na API, e o `Projeto` de uma página que fala delas não é o do jogo.
  const ehDeUmaFerramenta = (nome: string, texto: string): boolean =>
    ferramentas.some(
      (arquivo) =>
        arquivo.endsWith(`/${nome}.ts`) && texto.includes(`ferramentas/${arquivo.split('/')[0]}`),
    );
  const paginas = listar(join(RAIZ, 'docs')).flatMap((nome) => {
    const origem = `docs/${nome}`;
    const caminho = enderecoNoSite(origem);
    if (!caminho?.endsWith('.html')) return [];
    const texto = ler(RAIZ, origem);
    const linkDoNome = (citado: string): string | undefined => {
      if (ehDeUmaFerramenta(citado, texto)) return undefined;
      const classe = classeCitada(classes, citado, basename(nome, '.md'));
      return classe && `../${classe.endereco}`;
    };
    const convertido = converter(texto, tradutorDeLinks(origem, site), { linkDoNome });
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

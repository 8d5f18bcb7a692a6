import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ler, RAIZ } from '../sistema/arquivos';

/** Onde a API anota a página de cada arquivo e de cada pasta do código. */
export const MAPA_DA_API = 'api/arquivos.json';

/** De um link escrito no repositório para o mesmo link no site; `undefined` se lá não há página. */
export type Tradutor = (link: string) => string | undefined;

/**
 * Traduz os links de um arquivo Markdown.
 * @param origem - O arquivo, a partir da raiz do projeto.
 * @param site - A pasta do site, onde a API já pode ter deixado o seu mapa.
 */
export function tradutorDeLinks(origem: string, site: string): Tradutor {
  const api: Record<string, string> = existsSync(join(site, MAPA_DA_API))
    ? JSON.parse(ler(site, MAPA_DA_API))
    : {};
  const daqui = posix.dirname(enderecoNoSite(origem) ?? '');

  return (link) => {
    if (/^([a-z][a-z+.-]*:|#|\/)/i.test(link)) return link;
    const [caminho = '', ancora] = link.split('#');
    const alvo = posix.join(posix.dirname(origem), decodeURI(caminho)).replace(/\/$/, '');
    // Um link quebrado fica como está, para o teste de links acusar.
    if (!existsSync(join(RAIZ, alvo))) return link;

    const pagina = enderecoNoSite(alvo);
    const destino = pagina ? pagina + (ancora ? `#${ancora}` : '') : api[alvo];
    return destino && posix.relative(daqui, destino);
  };
}

/** O endereço, no site, de um texto ou de uma imagem do repositório. */
export function enderecoNoSite(arquivo: string): string | undefined {
  const regras: [RegExp, string][] = [
    [/^README(\.pt-BR)?\.md$/, 'index.html'],
    [/^docs(\/README\.md)?$/, 'manual/index.html'],
    [/^docs\/([^/]+)\.md$/, 'manual/$1.html'],
    [/^docs\/(imagens\/.+)$/, 'manual/$1'],
    [/^ferramentas\/turma$/, 'turma/index.html'],
    [/^ferramentas\/site\/api\/inicio\.md$/, 'api/index.html'],
    [/^ferramentas\/criar$/, 'criar/index.html'],
    [/^tutorial(\/README\.md)?$/, 'tutorial/index.html'],
    [/^tutorial\/capitulos\/([^/]+)(\/README\.md)?$/, 'tutorial/$1/index.html'],
    [/^tutorial\/capitulos\/([^/]+\/[^/]+\.(png|svg))$/, 'tutorial/$1'],
  ];
  const regra = regras.find(([padrao]) => padrao.test(arquivo));
  return regra && arquivo.replace(...regra);
}

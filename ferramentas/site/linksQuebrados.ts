import { posix } from 'node:path';
import { ler, listar } from '../sistema/arquivos';

/** Os links, as âncoras e os recursos do site que não levam a nada, ou que vêm de fora dele. */
export function linksQuebrados(site: string): string[] {
  // Comparar com a lista, e não perguntar ao disco, pega também um erro de maiúsculas no Windows.
  const arquivos = new Set(listar(site));
  const paginas = new Map(
    [...arquivos].filter((nome) => nome.endsWith('.html')).map((nome) => [nome, ler(site, nome)]),
  );

  const conferir = (pagina: string, tag: string, link: string): string | undefined => {
    // Os ícones da API são postos na página por um script.
    if (link.startsWith('data:') || (tag === 'use' && link.startsWith('#'))) return undefined;
    if (/^([a-z][a-z+.-]*:|\/\/)/i.test(link)) return tag === 'a' ? undefined : 'vem de fora';
    if (link.startsWith('/')) return 'não é relativo';

    const [caminho = '', ancora] = link.split('#').map(decodeURIComponent);
    const alvo = caminho ? posix.join(posix.dirname(pagina), caminho.replace(/\?.*/, '')) : pagina;
    if (!arquivos.has(alvo)) return 'não existe';
    // No endereço do jogo, o que vem depois do # são as opções da partida.
    if (!ancora || ancora.includes('=')) return undefined;
    const temAncora = paginas.get(alvo)?.includes(` id="${ancora}"`) ?? true;
    return temAncora ? undefined : 'aponta para uma âncora que não existe';
  };

  return [...paginas].flatMap(([pagina, html]) =>
    [...html.matchAll(/<(\w+)(?:\s[^<>]*?)?\s(?:href|src)="([^"]*)"/g)].flatMap(
      ([, tag = '', link = '']) => {
        const problema = conferir(pagina, tag, link);
        return problema ? [`${pagina}: ${link} ${problema}`] : [];
      },
    ),
  );
}

import type { Plugin } from 'vite';
import { lerPaleta } from '../../controller/arquivos/lerPaleta';
import { LADO_DO_SPRITE, lerSprite } from '../../controller/arquivos/lerSprite';
import { ler, RAIZ } from '../sistema/arquivos';

const PALETA = 'data/sprites/paleta.txt';

/** Os quadros de um sprite do jogo, cada um como o miolo de um SVG de 16×16. */
export function quadrosEmSvg(id: string, pose = 'normal'): string[] {
  const arquivo = `data/sprites/wumboss/${id}.txt`;
  const sprite = lerSprite(ler(RAIZ, arquivo), arquivo, lerPaleta(ler(RAIZ, PALETA), PALETA));
  return (sprite[pose] ?? []).map((quadro) => {
    const tracos = new Map<string, string>();
    for (const [y, cores] of quadro.entries()) {
      for (const [x, cor] of cores.entries()) {
        if (!cor || cor === cores[x - 1]) continue;
        let largura = 1;
        while (cores[x + largura] === cor) largura++;
        tracos.set(cor, `${tracos.get(cor) ?? ''}M${x} ${y}h${largura}v1H${x}z`);
      }
    }
    return [...tracos].map(([cor, traco]) => `<path fill="${cor}" d="${traco}"/>`).join('');
  });
}

/** Um sprite de enfeite, para pôr no meio do HTML. */
export function sprite(id: string): string {
  return emSvg(id, 'class="sprite" aria-hidden="true"');
}

/** O ícone do site: o próprio Wumboss. */
export function icone(): string {
  return emSvg('wumboss', 'xmlns="http://www.w3.org/2000/svg"');
}

/** Dá o ícone a uma página que não tem o seu. Sem isso, o navegador pede um fora do site. */
export function iconeEmbutido(): Plugin {
  const attrs = { rel: 'icon', href: `data:image/svg+xml,${encodeURIComponent(icone())}` };
  return {
    name: 'icone-embutido',
    transformIndexHtml: (html) =>
      html.includes('rel="icon"') ? [] : [{ tag: 'link', attrs, injectTo: 'head' }],
  };
}

function emSvg(id: string, atributos: string): string {
  const caixa = `viewBox="0 0 ${LADO_DO_SPRITE} ${LADO_DO_SPRITE}" shape-rendering="crispEdges"`;
  return `<svg ${atributos} ${caixa}>${quadrosEmSvg(id)[0]}</svg>`;
}

import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { comAba, comNavegador, LENTO } from './abas';
import { CAPITULO, construirCapitulo, SAIDA } from './capitulo';
import { mediana, numero, type Linha } from './tabela';

const META = 4;
const AMOSTRAS = 5;
const PASTA = `${pathToFileURL(SAIDA).href}/site/${CAPITULO}`;

/**
 * Compara o tempo de abrir o capítulo 22, até o jogo dele rodar, com o de abrir o mesmo jogo sozinho.
 * O freio do navegador não alcança os workers, onde fica o compilador: por isso, mede também sem ele.
 */
export function medirCapitulo(): Promise<Linha[]> {
  construirCapitulo();
  return comNavegador(async (navegador) => {
    const linhas: Linha[] = [];
    for (const freio of [LENTO, 1]) {
      const [doCapitulo, doJogo]: number[][] = [[], []];
      // A primeira dupla paga por acordar o navegador, e não conta.
      for (let i = 0; i <= AMOSTRAS; i++) {
        doJogo.push(await abrir(navegador, freio, 'resultado/', () => sonda.primeiraImagem));
        doCapitulo.push(await abrir(navegador, freio, '', esperarOJogo));
      }
      const [capitulo, jogo] = [mediana(doCapitulo.slice(1)), mediana(doJogo.slice(1))];
      linhas.push({
        medida: `Abrir o capítulo 22, até o jogo rodar${freio > 1 ? `, ${freio}× mais lento` : ''}`,
        valor: `${numero(capitulo / jogo, 2)}× (${numero(capitulo)} ms contra ${numero(jogo)} ms)`,
        meta: `≤ ${META}×`,
        cumpriu: capitulo <= META * jogo,
      });
    }
    return linhas;
  });
}

function abrir(navegador: Browser, rate: number, subpasta: string, esperar: () => Promise<number>) {
  return comAba(navegador, async ({ pagina, cdp }) => {
    await cdp.send('Emulation.setCPUThrottlingRate', { rate });
    await pagina.goto(`${PASTA}/${subpasta}index.html`, { timeout: 180_000 });
    return pagina.evaluate(esperar);
  });
}

/** Roda dentro da página. A oficina só diz que o jogo está rodando depois que ele desenha. */
function esperarOJogo(): Promise<number> {
  return new Promise((dar, falhar) => {
    const olhar = () => {
      if (document.querySelector('[data-estado=rodando]')) dar(performance.now());
    };
    new MutationObserver(olhar).observe(document, {
      subtree: true,
      attributeFilter: ['data-estado'],
    });
    setTimeout(() => falhar(new Error('O jogo do capítulo não rodou.')), 180_000);
    olhar();
  });
}

import type { Page } from '@playwright/test';
import { expect } from '../apoio';

const MAXIMO_DE_PARADAS = 600;

/**
 * Dá uma volta na página com Tab. Reprova se o foco fica preso, se para em algo que não se vê ou que
 * não mostra que o tem, ou se algum controle fica de fora. No fim, devolve o foco a quem o tinha.
 */
export async function percorrer(page: Page, onde: string): Promise<void> {
  const inicio = await page.evaluateHandle(() => document.activeElement as HTMLElement | null);
  const vistos = await page.evaluateHandle(() => new Set<Element>());
  const faltas: string[] = [];
  let paradas = 0;
  for (; paradas < MAXIMO_DE_PARADAS; paradas++) {
    // No editor, Tab recua a linha; a saída é a que o rodapé dele ensina.
    if (
      await page.evaluate(() => document.activeElement?.matches('.painel-de-codigo .cm-content'))
    ) {
      await page.keyboard.press('Escape');
    }
    await page.keyboard.press('Tab');
    const parada = await vistos.evaluate(examinarFoco);
    if (parada === 'repetida') break;
    if (parada) faltas.push(parada);
  }
  if (paradas === MAXIMO_DE_PARADAS) faltas.push('O foco nunca voltou ao começo.');
  expect.soft([...faltas, ...(await vistos.evaluate(esquecidos))], onde).toEqual([]);
  await inicio.evaluate((elemento) => elemento?.focus());
}

function examinarFoco(vistos: Set<Element>): string | undefined {
  const foco = document.activeElement;
  if (!foco || foco === document.body) return undefined;
  // Enquanto o foco anda por dentro de um quadro, de fora só se vê o quadro.
  if (foco.matches('iframe')) return void vistos.add(foco);
  if (vistos.has(foco)) return 'repetida';
  vistos.add(foco);
  // O editor mostra o foco com o cursor e com uma faixa na margem, e o console, na moldura.
  if (foco.matches('.cm-content, #console')) return undefined;

  // Um campo escondido empresta o foco ao rótulo, ou ao desenho que tem ao lado.
  const rotulo = foco.closest('label');
  const partes = [foco, ...(rotulo ? [rotulo, ...rotulo.children] : [])];
  const temContorno = (parte: Element) =>
    [undefined, '::after'].some((pseudo) => {
      const { outlineStyle, outlineWidth } = getComputedStyle(parte, pseudo);
      return outlineStyle !== 'none' && outlineWidth !== '0px';
    });
  const aVista = (parte: Element) =>
    [...parte.getClientRects()].some(({ left, top, right, bottom }) => {
      const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
      return [top + 2, (top + bottom) / 2, bottom - 2, innerHeight / 2].some((y) =>
        parte.contains(document.elementFromPoint(x, y)),
      );
    });
  const nome = foco.outerHTML.slice(0, 120);
  if (!partes.some(temContorno)) return `Não mostra o foco: ${nome}`;
  return partes.some(aVista) ? undefined : `Tem o foco, mas não se vê: ${nome}`;
}

function esquecidos(vistos: Set<Element>): string[] {
  const lugar = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  // De um grupo de opções, Tab só para em uma: as outras são das setas.
  const controles = 'a[href], button, input:not([type=radio]), select, summary, [tabindex="0"]';
  return [...lugar.querySelectorAll(controles)]
    .filter((um) => um.checkVisibility({ visibilityProperty: true }) && !vistos.has(um))
    .filter((um) => !um.matches(':disabled, [role=tab][aria-selected=false]'))
    .map((um) => `Tab não chega a ${um.outerHTML.slice(0, 120)}`);
}

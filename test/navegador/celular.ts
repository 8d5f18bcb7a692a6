import { expect, type Page } from '@playwright/test';

export const CELULAR = { width: 360, height: 740 };

/** A largura da parte mais larga da página. Na oficina, quem rola é o texto, e não a página. */
export function larguraDe(page: Page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const partes = [...document.querySelectorAll('html, header, main')];
    return Math.max(...partes.map(({ scrollWidth }) => scrollWidth));
  });
}

/** Estreita a página que já está aberta, e a mede. Depois a esvazia, para não arrumá-la de novo. */
export async function conferirNoCelular(page: Page) {
  const antes = page.viewportSize()!;
  await page.setViewportSize(CELULAR);
  await expect.poll(() => larguraDe(page)).toBeLessThanOrEqual(CELULAR.width);
  await page.evaluate(() => (document.body.style.display = 'none'));
  await page.setViewportSize(antes);
}

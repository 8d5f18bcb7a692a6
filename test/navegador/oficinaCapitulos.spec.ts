import type { Page } from '@playwright/test';
import { ler } from '../../ferramentas/sistema/arquivos';
import { temCodigo } from '../../ferramentas/capitulos/Capitulo';
import { lerCapitulos } from '../../ferramentas/capitulos/lerCapitulos';
import { abrirOficina, seguirOsQuadros, verificar } from './aprendiz';
import { test as base, expect, foraDosMarcos, PASTA_DO_SITE, type Site } from './apoio';
import { conferirNoCelular } from './celular';

// Ligar o compilador custa mais que o resto de um capítulo. Por isso, cada processo usa uma aba só.
const test = base.extend<object, { aba: Page }>({
  aba: [
    async ({ browser }, usar) => {
      const contexto = await browser.newContext({ viewport: { width: 1366, height: 768 } });
      await usar(await contexto.newPage());
      await contexto.close();
    },
    { scope: 'worker' },
  ],
  context: ({ aba }, usar) => usar(aba.context()),
  page: ({ aba }, usar) => usar(aba),
});

test.describe.configure({ mode: 'parallel' });

/** Troca o documento sem trocar a janela: da página anterior, só fica o compilador, já aquecido. */
async function passarAoCapitulo(page: Page, site: Site, nome: string) {
  if (page.url() === 'about:blank') return abrirOficina(page, site, nome, false);
  const caminho = `tutorial/${nome}/index.html`;
  const base = `<head><base href="${site.arquivo}${caminho}">`;
  await page.evaluate(
    (html) => {
      for (let relogio = window.setTimeout(() => {}); relogio > 0; relogio--) clearTimeout(relogio);
      // Cada capítulo é feito por uma pessoa nova.
      sessionStorage.setItem('wumboss:oficina:vez', String(performance.now()));
      document.open();
      document.write(html);
      document.close();
    },
    ler(PASTA_DO_SITE, caminho).replace('<head>', base),
  );
}

// O capítulo 1 é também digitado, tecla por tecla, em oficinaEditor.spec.ts.
for (const { nome, numero } of lerCapitulos().filter(temCodigo)) {
  test(`na oficina, ${nome} falha no começo e passa depois dos quadros ${foraDosMarcos({ numero })}`, async ({
    page,
    site,
  }) => {
    await passarAoCapitulo(page, site, nome);
    await expect(page.locator('main')).toHaveAttribute('data-capitulo', String(numero));
    // Pelas verificações, e não por um erro de compilação.
    await expect(await verificar(page, 'falhou')).toContainText('Ainda não');
    await seguirOsQuadros(page);
    await verificar(page, 'passou');
    await expect(page.locator('.trilha i:not(.feito)')).toHaveCount(0);
    await conferirNoCelular(page);
  });
}

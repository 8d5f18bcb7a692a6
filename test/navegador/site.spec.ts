import { ler, listar } from '../../ferramentas/sistema/arquivos';
import { linksQuebrados } from '../../ferramentas/site/linksQuebrados';
import { expect, PASTA_DO_SITE, test } from './apoio';
import { CELULAR, larguraDe } from './celular';

test('nenhum link, âncora ou imagem do site está quebrado', () => {
  expect(linksQuebrados(PASTA_DO_SITE)).toEqual([]);
});

test('nenhuma tabela do manual ou do tutorial tem uma coluna sem nome', () => {
  const paginas = listar(PASTA_DO_SITE).filter((nome) => /^(manual|tutorial)\/.*html$/.test(nome));
  expect(paginas.length).toBeGreaterThan(50);
  expect(paginas.filter((nome) => /<th( [^>]*)?><\/th>/.test(ler(PASTA_DO_SITE, nome)))).toEqual(
    [],
  );
});

for (const modo of ['http', 'arquivo'] as const) {
  test(`da página inicial se chega a cada seção, e se volta (${modo})`, async ({ page, site }) => {
    await page.goto(`${site[modo]}index.html`);
    for (const [cartao, destino] of [
      ['Aprender', 'tutorial/index.html'],
      ['Ensinar', 'manual/professores.html'],
      ['Criar', 'criar/index.html'],
    ]) {
      await page.getByRole('heading', { name: cartao, exact: true }).click();
      await expect(page).toHaveURL(site[modo] + destino);
      await page.getByRole('link', { name: 'página inicial' }).first().click();
    }
    await page.getByRole('link', { name: 'Entrar na caverna' }).click();
    await expect(page).toHaveURL(new RegExp('/jogar/index.html'));
  });

  test(`a busca da API acha uma classe (${modo})`, async ({ page, site }) => {
    await page.goto(`${site[modo]}api/index.html`);
    await page.getByRole('button', { name: 'Buscar' }).click();
    await expect(async () => {
      await page.getByRole('combobox').first().fill('');
      await page.getByRole('combobox').first().fill('Sorteio');
      await page.locator('#tsd-search-results a[href$=".Sorteio.html"]').click({ timeout: 2000 });
    }).toPass();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Classe Sorteio');
    await page.getByRole('link', { name: 'página inicial' }).click();
    await expect(page).toHaveURL(`${site[modo]}index.html`);
  });
}

test('da API se chega a um gancho, ao exemplo, ao capítulo, e se volta', async ({ page, site }) => {
  const clicar = (onde: string, name: string | RegExp) =>
    page.locator(onde).getByRole('link', { name, exact: true }).click();
  await page.goto(`${site.arquivo}api/index.html`);
  await expect(page.locator('.pastas tr', { hasText: 'PacGo' }).locator('td:has(a)')).toHaveCount(
    4,
  );
  await expect(page.locator('dt:text-is("Tipos") + dd')).toContainText('Submundo');
  await clicar('.pontos', 'aoAcertar');

  // Um gancho herdado aparece com a assinatura; os outros membros herdados, não.
  const ganchos = page.locator('.tsd-member-group', { has: page.locator('h2:text-is("Ganchos")') });
  await expect(ganchos.locator('.tsd-signature', { hasText: 'protegeDe' })).toBeVisible();
  await expect(page.locator('h3#quantidade')).toBeHidden();
  await clicar('.tsd-member:has(#aoacertar)', 'Um efeito que congela');
  await expect(page.locator('#exemplo-congelado')).toBeInViewport();

  await clicar('.onde-aparece', /Arco e flecha/);
  await page.getByText('As classes deste capítulo').click();
  await clicar('.classes-do-capitulo', 'Arma');
  await clicar('.col-content', 'Ver todas as famílias');
  await expect(page.locator('li:has(> div > .no > :text-is("Item"))')).toContainText('Espada');
});

test('o tema segue o sistema, e a escolha vale nas outras páginas', async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${site.http}tutorial/index.html`);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(21, 17, 30)');
  await page.getByRole('button', { name: 'claro e escuro' }).click();
  await page.getByRole('link', { name: 'API', exact: true }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(251, 244, 228)');
});

// As páginas dos capítulos são medidas em oficinaCapitulos.spec.ts, que já passa por todas.
test('toda página de leitura cabe em um celular @longo', async ({ page, site }) => {
  await page.setViewportSize(CELULAR);
  const paginas = listar(PASTA_DO_SITE).filter((nome) =>
    /^(index|api\/(index|hierarchy)|manual\/[^/]+|tutorial\/index)\.html$/.test(nome),
  );
  expect(paginas.length).toBeGreaterThan(4);
  for (const pagina of paginas) {
    await page.goto(site.arquivo + pagina);
    expect(await larguraDe(page), pagina).toBeLessThanOrEqual(CELULAR.width);
  }
});

test('um erro no console, um erro na página e um pedido fora do site são notados', async ({
  page,
  site,
  problemas,
}) => {
  await page.goto(`${site.http}index.html`);
  await page.evaluate(() => {
    console.error('de propósito');
    setTimeout(() => JSON.parse('{'));
    // O mesmo servidor do teste, mas fora da pasta do site.
    return fetch('/fora.txt').catch(() => undefined);
  });
  for (const trecho of ['de propósito', 'Erro na página', 'Pedido para fora', 'ERR_FAILED']) {
    await expect.poll(() => problemas.join()).toContain(trecho);
  }
  problemas.length = 0;
});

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

  test(`a busca chega ao último resultado, e Voltar a traz como estava (${modo})`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site[modo]}index.html`);
    await page.getByRole('link', { name: 'Buscar' }).click();
    await page.getByRole('searchbox').pressSequentially('poção & flechas?');
    await page.keyboard.press('Enter');
    const achados = page.locator('#resultados a');
    const mais = page.getByRole('button', { name: 'Mostrar mais' });
    await expect(achados).toHaveCount(30);
    const total = parseInt(await page.getByRole('status').innerText());
    for (let vistos = 30; vistos < total; vistos += 30) {
      await mais.click();
      await expect(achados.nth(vistos)).toBeFocused();
    }
    await expect(achados).toHaveCount(total);
    await expect(mais).toBeHidden();

    await achados.last().click();
    await expect(page.locator('#resultados')).toHaveCount(0);
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('poção & flechas?');
    await expect(achados).toHaveCount(total);
    await expect(achados.last()).toBeInViewport();

    await page.getByRole('searchbox').fill('sala');
    await expect(achados).toHaveCount(30);
    // As letras digitadas não enchem o histórico.
    await page.goBack();
    await expect(page).toHaveURL(`${site[modo]}index.html`);
  });

  test(`um endereço de busca estragado ainda abre (${modo})`, async ({ page, site }) => {
    for (const ate of ['abc', '-5', '']) {
      await page.goto(`${site[modo]}busca/index.html?q=<b>sala%&ate=${ate}`);
      await expect(page.getByRole('searchbox')).toHaveValue('<b>sala%');
      await expect(page.locator('#resultados a')).toHaveCount(30);
    }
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

  // Um gancho herdado aparece com a assinatura; os outros membros herdados vêm dobrados.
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

test('de uma tabela do manual se chega à classe, e ao que ela herda', async ({ page, site }) => {
  const grupo = (titulo: string) =>
    page.locator('.tsd-index-section', { has: page.getByRole('heading', { name: titulo }) });
  await page.goto(`${site.arquivo}manual/entidades.html`);
  await page.locator('td').getByRole('link', { name: 'Item', exact: true }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Classe Item');
  await expect(page.locator('h3#bonus')).toBeHidden();
  await grupo('Herdados de Modificador').getByRole('link', { name: 'bonus' }).click();
  await expect(page.locator('h3#bonus')).toBeInViewport();
  // A pose é da avó, e não da mãe.
  await expect(page.locator('.tsd-member:has(#pose)')).toContainText('Herdado de Entidade.pose');

  await page.goto(`${site.arquivo}api/classes/model_wumboss_entidades.Heroi.html`);
  for (const name of ['vida', 'curar']) {
    await expect(grupo('Herdados de Criatura').getByText(name, { exact: true })).toBeVisible();
  }
  await expect(page.locator('.tsd-index-section h3').last()).toHaveText('Herdados de Entidade');
});

test('a busca da API mostra um método herdado só em quem o declara', async ({ page, site }) => {
  await page.goto(`${site.arquivo}api/index.html`);
  await page.getByRole('button', { name: 'Buscar' }).click();
  const achados = page.locator('#tsd-search-results a[href$="#curar"]');
  await expect(async () => {
    await page.getByRole('combobox').first().fill('');
    await page.getByRole('combobox').first().fill('curar');
    await expect(achados).toHaveText([/Criatura\.curar/], { timeout: 2000 });
  }).toPass({ timeout: 30_000 });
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

import type { Page } from '@playwright/test';
import { ler, RAIZ } from '../../ferramentas/sistema/arquivos';
import { abrirOficina, acrescentar, botao, jogo, verificar } from './aprendiz';
import { expect, test, type Site } from './apoio';

const recado = (page: Page) => page.locator('.recado');
const cartao = (page: Page, numero: number) => page.locator(`a[data-capitulo="${numero}"]`);
const irAoIndice = (page: Page, site: Site) => page.goto(`${site.arquivo}tutorial/index.html`);

test.use({ viewport: { width: 1366, height: 768 } });

test('quem parou na versão 1 continua de onde estava, e passa para a versão nova @longo', async ({
  page,
  site,
}) => {
  test.slow();
  const pedidos: string[] = [];
  page.on('request', (pedido) => pedido.url().includes('versao-1') && pedidos.push(pedido.url()));
  await page.goto(`${site.arquivo}index.html`);
  await page.evaluate(
    (texto) => localStorage.setItem('wumboss:oficina:progresso:pessoa:1', texto),
    ler(RAIZ, 'test/ferramentas/progresso/progresso-v1-ana.json'),
  );

  await abrirOficina(page, site, '08-a-chave-e-a-saida');
  await expect(recado(page)).toContainText('Este capítulo mudou depois que você o começou');
  await expect(jogo(page).locator('canvas')).toBeVisible();
  await expect(await verificar(page, 'falhou')).toContainText('Ainda não');
  await botao(page, 'Ver solução').click();
  await botao(page, 'Usar solução').click();
  await verificar(page, 'passou');
  expect(pedidos).toHaveLength(1);

  await page.getByRole('link', { name: 'Seguir para o capítulo' }).click();
  await expect(recado(page)).toContainText('Você continua com o seu código do capítulo 8');
  await expect(await verificar(page, 'falhou')).toContainText('Ainda não');

  await abrirOficina(page, site, '07-hora-da-briga');
  await expect(recado(page)).toContainText('Ele continua concluído');
  await botao(page, 'Passar para a versão nova').click();
  await expect(botao(page, 'Com o meu código')).toContainText('passa nas verificações');
  await botao(page, 'Com o meu código').click();
  await verificar(page, 'passou');
  await irAoIndice(page, site);
  await expect(cartao(page, 7)).toContainText('✓ Concluído');
  await expect(cartao(page, 8)).toContainText('Concluído com a solução');
  expect(pedidos).toHaveLength(1);
});

test('a solução passa apesar de um arquivo pela metade, e desfazê-la desfaz a conclusão', async ({
  page,
  site,
}) => {
  await abrirOficina(page, site, '05-um-goblin', false);
  await botao(page, 'Arquivos').click();
  await botao(page, 'Novo').click();
  await page.getByLabel('Pastas e nome').fill('model/Partda.ts');
  await page.keyboard.press('Enter');
  await acrescentar(page, 'export class Part');

  await botao(page, 'Ver solução').click();
  await expect(page.getByRole('dialog')).toContainText('model/Partda.ts fica de fora');
  await botao(page, 'Usar solução').click();
  await verificar(page, 'passou');
  await botao(page, 'Voltar atrás').click();
  await expect(await verificar(page, 'falhou')).toContainText('Partda.ts');
  await irAoIndice(page, site);
  await expect(cartao(page, 5)).toContainText('Começado, usou a solução');
});

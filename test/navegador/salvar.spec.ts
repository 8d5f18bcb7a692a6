import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, PASTA_CONSTRUIDA, test } from './apoio';
import {
  cartao,
  digitar,
  entrar,
  enviarArquivo,
  escolher,
  procurarPartida,
  teclar,
  teclarDepressa,
} from './jogador';

let semente: string;
let comandos: string[];
test.beforeAll(() => ({ semente, comandos } = procurarPartida(PASTA_CONSTRUIDA, 'vitoria')));

const paineis = (page: Page) => page.locator('#status, #itens, #caverna').allTextContents();
const guardado = (page: Page) => page.evaluate(() => ({ ...localStorage }));

async function jogarUmPouco(page: Page, site: string) {
  await entrar(page, site, `semente=${semente}`);
  await teclarDepressa(page, comandos.slice(0, 20));
  return paineis(page);
}

async function baixar(page: Page, pedir: () => Promise<void>) {
  const arquivo = page.waitForEvent('download');
  await pedir();
  return readFileSync(await (await arquivo).path(), 'utf8');
}

test('recarrega no meio, em file://, e segue até a vitória, que com dica não vale recorde', async ({
  page,
  site,
}) => {
  await jogarUmPouco(page, site.arquivo);
  await page.keyboard.press('KeyH');
  await expect(page.getByRole('log')).toContainText('Dica: ');
  await expect(page.locator('.turno')).toContainText('com ajuda');
  const antes = await paineis(page);
  await page.reload();
  await expect.poll(() => paineis(page)).toEqual(antes);

  await teclarDepressa(page, comandos.slice(20));
  await expect(cartao(page, 'vitoria')).toContainText('não vale recorde');
  await escolher(page, 'Tela de título');
  await escolher(page, 'Recordes');
  await expect(cartao(page, 'recordes')).toContainText('Nada ainda');
});

test('fecha a aba, volta, e o título oferece continuar', async ({ page, context, site }) => {
  const antes = await jogarUmPouco(page, site.http);
  await page.close();
  const outra = await context.newPage();
  await outra.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await expect(outra.getByRole('button', { name: `Continuar ${semente}` })).toBeFocused();
  await outra.keyboard.press('Enter');
  await expect.poll(() => paineis(outra)).toEqual(antes);
});

test('nem outro link nem recomeçar apagam a partida salva', async ({ page, site }) => {
  const antes = await jogarUmPouco(page, site.http);
  await digitar(page, 'recomecar');
  await page.reload();
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '0');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await page.evaluate(() => (location.hash = '#jogo=wumboss&semente=outra'));
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '0');
  await page.keyboard.press('Space');

  await page.keyboard.press('Escape');
  await escolher(page, 'Jogos salvos');
  await expect(page.locator('.lista h3')).toHaveText(['outra', semente, semente]);
  await escolher(page, 'Apagar');
  await escolher(page, 'Apagar');
  await expect(page.locator('.lista h3')).toHaveText(['outra', semente]);
  await escolher(page, 'Abrir');
  await expect.poll(() => paineis(page)).toEqual(antes);
});

test('exporta e importa; um arquivo estragado, alheio ou mais novo não muda nada', async ({
  page,
  site,
}) => {
  const antes = await jogarUmPouco(page, site.http);
  const texto = await baixar(page, () => digitar(page, 'salvar'));
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await entrar(page, site.http, 'semente=outra');
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await escolher(page, 'Jogos salvos');

  const [tela, armazenado] = [await paineis(page), await guardado(page)];
  for (const [ruim, causa] of [
    [texto.slice(0, 900), 'danificado'],
    ['{"nome":"outro jogo"}', 'não é um jogo salvo do Wumboss'],
    [JSON.stringify({ ...JSON.parse(texto), versao: 999 }), 'versão mais nova'],
  ]) {
    await enviarArquivo(page, 'Importar', 'jogo.json', ruim);
    await expect(cartao(page, 'aviso')).toContainText(causa);
    await page.keyboard.press('Enter');
  }
  expect([await paineis(page), await guardado(page)]).toEqual([tela, armazenado]);

  await enviarArquivo(page, 'Importar', 'jogo.json', texto);
  await expect.poll(() => paineis(page)).toEqual(antes);
});

test('um jogo estragado no navegador é explicado, e fica como estava', async ({ page, site }) => {
  await jogarUmPouco(page, site.http);
  const chave = Object.keys(await guardado(page)).find((nome) =>
    /^wumboss:partida:[^:]+$/.test(nome),
  )!;
  await page.evaluate((nome) => localStorage.setItem(nome, '{"cortad'), chave);
  const estragado = await guardado(page);
  await page.reload();
  await expect(cartao(page, 'aviso')).toContainText('danificado');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '1');
  expect(await guardado(page)).toMatchObject(estragado);
});

const DEFEITOS = {
  cheio: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Cheio', 'QuotaExceededError');
    };
  },
  bloqueado: () => {
    const get = () => {
      throw new DOMException('Bloqueado', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  },
};
for (const [nome, defeito] of Object.entries(DEFEITOS)) {
  test(`com o armazenamento ${nome}, o jogo segue e oferece o arquivo`, async ({ page, site }) => {
    await page.addInitScript(defeito);
    await jogarUmPouco(page, site.http);
    await page.keyboard.press('KeyM');
    const texto = await baixar(page, () =>
      page.getByRole('alert').getByRole('button', { name: 'Salvar' }).click(),
    );
    expect(JSON.parse(texto).historico).toHaveLength(20);
  });
}

test('duas abas na mesma partida não apagam uma à outra', async ({ page, context, site }) => {
  const antes = await jogarUmPouco(page, site.http);
  const outra = await context.newPage();
  await outra.goto(page.url());
  await expect.poll(() => paineis(outra)).toEqual(antes);
  await teclar(outra, comandos.slice(20, 30));
  const daOutra = await paineis(outra);

  await page.bringToFront();
  // O que uma aba grava demora um instante para chegar à outra.
  await expect.poll(() => guardado(page)).toEqual(await guardado(outra));
  await teclarDepressa(page, comandos.slice(20, 23));
  await expect(page.getByRole('log')).toContainText('Outra aba mexeu nesta partida');
  const desta = await paineis(page);
  await page.reload();
  await outra.reload();
  await expect.poll(() => paineis(page)).toEqual(desta);
  await expect.poll(() => paineis(outra)).toEqual(daOutra);
});

test('a reprise pausa, anda passo a passo, acelera e devolve a partida como estava', async ({
  page,
  site,
}) => {
  await entrar(page, site.http, `semente=${semente}`);
  await teclarDepressa(page, comandos.slice(0, 2));
  const depoisDeDuas = await paineis(page);
  await teclarDepressa(page, comandos.slice(2, 20));
  const noFim = await paineis(page);
  const fita = page.locator('.fita');
  await page.keyboard.press('Escape');
  await escolher(page, 'Rever');

  for (const tecla of [
    'ArrowRight',
    'KeyR',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowLeft',
  ]) {
    await page.keyboard.press(tecla);
  }
  // Quem assiste não joga.
  await page.keyboard.press('KeyW');
  await page.locator('#palco').click();
  await expect(fita).toContainText('jogada 2 de 20');
  expect(await paineis(page)).toEqual(depoisDeDuas);

  await page.getByRole('button', { name: 'Ritmo 1×' }).click();
  await page.keyboard.press('KeyV');
  await page.getByRole('button', { name: 'Tocar' }).click();
  await expect(fita).toHaveText('Reprise 4× · jogada 20 de 20');
  expect(await paineis(page)).toEqual(noFim);

  await page.getByRole('slider').fill('5');
  await page.keyboard.press('Escape');
  await expect(fita).toHaveCount(0);
  expect(await paineis(page)).toEqual(noFim);
  await teclarDepressa(page, comandos.slice(20, 25));
  await page.keyboard.press('Escape');
  await escolher(page, 'Jogos salvos');
  await expect(page.locator('.lista li')).toHaveCount(1);
});

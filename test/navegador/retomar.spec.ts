import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, PASTA_CONSTRUIDA, test } from './apoio';
import {
  cartao,
  digitar,
  entrar,
  entrarNaSala,
  escolher,
  procurarPartida,
  soltarArquivo,
  teclar,
  teclarDepressa,
} from './jogador';

const guardado = (page: Page, nome: string) =>
  page.evaluate((chave) => JSON.parse(localStorage.getItem(chave) ?? '{}'), `wumboss:${nome}`);
const placares = async (page: Page) => (await guardado(page, 'recordes')).placares;
const diario = async (page: Page) =>
  (await page.locator('#mensagens p').allTextContents()).filter(
    (texto) => !/^(Novo no bestiário|Você está de volta)/.test(texto),
  );

async function exportar(page: Page) {
  const arquivo = page.waitForEvent('download');
  await digitar(page, 'salvar');
  return readFileSync(await (await arquivo).path(), 'utf8');
}

async function importar(page: Page, texto: string) {
  await soltarArquivo(page, 'jogo.json', texto);
  await expect(page.locator('[data-situacao=jogando]')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Você está de volta');
}

test('uma morte desfeita sai dos recordes, mesmo depois de recarregar', async ({ page, site }) => {
  const { semente, comandos } = procurarPartida(PASTA_CONSTRUIDA, 'derrota', '--robo', 'ingenuo');
  await entrar(page, site.http, `semente=${semente}`);
  await teclarDepressa(page, comandos);
  expect(await placares(page)).toMatchObject([{ derrotas: 1 }]);
  await page.reload();
  await expect(page.locator('#mensagens')).toContainText('Derrota. Depois de');
  await escolher(page, 'Desfazer');
  expect(await placares(page)).toEqual([]);
});

test('um jogo importado traz o diário e o bestiário, e conta uma vitória só', async ({
  page,
  site,
}) => {
  const { semente, comandos } = procurarPartida(PASTA_CONSTRUIDA, 'vitoria');
  const vencer = async (restantes: string[]) => {
    await teclarDepressa(page, restantes);
    await cartao(page, 'vitoria').waitFor();
    return (await placares(page))[0].vitorias;
  };
  await entrar(page, site.http, `semente=${semente}`);
  await teclarDepressa(page, comandos.slice(0, -1));
  const [mensagens, bestiario] = [await diario(page), await guardado(page, 'bestiario')];
  const texto = await exportar(page);
  expect(await vencer(comandos.slice(-1))).toBe(1);

  await page.evaluate(() => localStorage.removeItem('wumboss:bestiario'));
  await page.goto('about:blank');
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await cartao(page, 'titulo').waitFor();
  await importar(page, texto);
  expect((await diario(page)).slice(-30)).toEqual(mensagens.slice(-30));
  expect(await guardado(page, 'bestiario')).toEqual(bestiario);
  await page.reload();
  await expect(page.getByRole('log')).toContainText('Você está de volta');
  expect(await vencer(comandos.slice(-1))).toBe(1);

  // Jogar a mesma caverna outra vez, desde o começo, é outra partida.
  await escolher(page, 'Mesma caverna');
  expect(await vencer(comandos)).toBe(2);
});

test('uma dica no turno 0 continua valendo ao recarregar', async ({ page, site }) => {
  await entrar(page, site.http, 'semente=abc');
  await page.keyboard.press('KeyH');
  await expect(page.getByRole('log')).toContainText('Dica');
  await page.reload();
  await expect(page.locator('.turno')).toHaveText('Turno 0 · com ajuda');
});

test('Continuar não oferece a partida que foi recomeçada, mas a lista sim', async ({
  page,
  site,
}) => {
  const continuar = cartao(page, 'titulo').getByRole('button', { name: 'Continuar' });
  await entrarNaSala(page, site.http, '@___');
  await teclar(page, ['esperar', 'esperar', 'recomecar', 'sair']);
  await cartao(page, 'titulo').waitFor();
  await expect(continuar).toHaveCount(0);
  await escolher(page, 'Jogos salvos');
  await escolher(page, 'Abrir');
  await digitar(page, 'sair');
  await expect(continuar).toContainText('turno 2');
});

test('um jogo em tempo real volta com as opções de antes, e mostra o recorde delas', async ({
  page,
  site,
}) => {
  await page.goto(`${site.http}jogar/index.html?grafico=2d#jogo=espaco`);
  await escolher(page, 'Rival');
  const rival = await page.locator('.seletor').textContent();
  expect(rival).not.toContain('manso');
  const { escolhas } = await guardado(page, 'escolhas:espaco');
  await page.evaluate(
    (chave) => localStorage.setItem(chave, '{"versao":1,"valor":42}'),
    `wumboss:marca:espaco:recorde:rival=${escolhas.rival}`,
  );
  await page.reload();
  await expect(page.locator('.seletor')).toHaveText(rival!);
  await expect(cartao(page, 'abertura')).toContainText('Recorde: 42 segundos');
  await escolher(page, 'Jogar');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Placar')).toContainText(/Tempo \d+ sRecorde 42 s/);
});

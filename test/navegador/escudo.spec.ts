import type { Page } from '@playwright/test';
import { expect, test } from './apoio';
import { cartao, entrar, entrarNaSala, soltarArquivo } from './jogador';

/** Daqui em diante, o tempo só passa quando o teste manda. */
const pararOTempo = (page: Page) => page.clock.pauseAt(3_600_000);

/** Aperta quatro vezes por segundo, durante quatro segundos. */
async function martelar(page: Page, apertar: () => Promise<unknown>) {
  for (let i = 0; i < 16; i++) {
    await apertar();
    await page.clock.fastForward(250);
  }
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
test.beforeEach(({ page }) => page.clock.install({ time: 0 }));

test('quem morre martelando o espaço fica no cartão, que obedece às outras teclas', async ({
  page,
  site,
}) => {
  await entrarNaSala(page, site.http, '@c');
  await pararOTempo(page);
  await martelar(page, () => page.keyboard.press('Space'));
  await expect(cartao(page, 'derrota')).toBeVisible();
  await page.keyboard.press('KeyZ');
  await expect(page.locator('.turno')).toHaveText('Turno 1 · com ajuda');

  await martelar(page, () => page.keyboard.press('Space'));
  await expect(cartao(page, 'derrota')).toBeVisible();
  await page.clock.fastForward(1000);
  await page.keyboard.press('Space');
  await expect(page.locator('.turno')).toHaveText('Turno 0');
});

test('quem morre martelando a tela também', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@c');
  await pararOTempo(page);
  for (let i = 0; i < 2; i++) await page.getByRole('button', { name: 'Esperar' }).tap();
  await page.clock.fastForward(900);
  const { x, y } = (await cartao(page, 'derrota').getByText('Mesma caverna').boundingBox())!;
  const tocar = () => page.touchscreen.tap(x + 20, y + 20);
  await martelar(page, tocar);
  await expect(cartao(page, 'derrota')).toBeVisible();
  await page.clock.fastForward(1000);
  await tocar();
  await expect(page.locator('.turno')).toHaveText('Turno 0');
});

test('e quem morre martelando o controle', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@c');
  await pararOTempo(page);
  const segurar = async (pressed: boolean) => {
    await page.evaluate(
      (a) => {
        navigator.getGamepads = () => [{ axes: [], buttons: [a] } as unknown as Gamepad];
        dispatchEvent(new Event('gamepadconnected'));
      },
      { pressed },
    );
    await page.clock.runFor(20);
  };
  const apertar = () => segurar(true).then(() => segurar(false));
  for (let i = 0; i < 2; i++) await page.keyboard.press('Space');
  await martelar(page, apertar);
  await expect(cartao(page, 'derrota')).toBeVisible();
  await page.clock.fastForward(1000);
  await apertar();
  await expect(page.locator('.turno')).toHaveText('Turno 0');
});

test('em Gatos no Espaço, os tiros a mais não pulam o resultado', async ({ page, site }) => {
  await page.goto(`${site.http}jogar/index.html?grafico=2d#jogo=espaco&rival=pessoa`);
  await cartao(page, 'regras').waitFor();
  await pararOTempo(page);
  const duelo = 'map 32 48\nplanet 0 1 0 20\nship1 ANA 0 1,6 -8 0 0 0\nship2 BIA 0 1,6 0 14 0 0,2';
  await soltarArquivo(page, 'duelo.txt', duelo);
  await expect(page.getByLabel('Placar')).toContainText('ANA');
  const atirar = () => page.keyboard.press('Space').then(() => page.keyboard.press('Enter'));
  for (let i = 0; i < 20 && !(await cartao(page, 'vitoria').count()); i++)
    await martelar(page, atirar);
  await martelar(page, atirar);
  await expect(cartao(page, 'vitoria')).toContainText(/(ANA|BIA) venceu!.*3\/3 \1/);
});

test('um cartão pedido ignora o toque duplo, e atende o teclado na hora', async ({
  page,
  site,
}) => {
  await entrar(page, site.http, 'semente=abc');
  await pararOTempo(page);
  const { x, y } = (await page.getByRole('button', { name: 'Menu' }).boundingBox())!;
  for (let i = 0; i < 3; i++) await page.touchscreen.tap(x + 20, y + 20);
  await expect(cartao(page, 'pausa')).toBeVisible();
  const tocado = ([x, y]: number[]) => document.elementFromPoint(x, y)?.className;
  expect(await page.evaluate(tocado, [x + 20, y + 20])).toBe('escudo');
  await page.clock.fastForward(500);
  expect(await page.evaluate(tocado, [x + 20, y + 20])).not.toBe('escudo');

  for (const tecla of ['Enter', 'Space', 'Escape', 'Space', 'Space'])
    await page.keyboard.press(tecla);
  await expect(page.locator('.turno')).toHaveText('Turno 2');
});

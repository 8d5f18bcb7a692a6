import { expect, test } from './apoio';
import { cartao, digitar, entrar, entrarNaSala, escolher, teclar } from './jogador';

test('desfazer tira o herói da derrota e marca a partida', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@c');
  await teclar(page, ['esperar', 'esperar']);
  await expect(cartao(page, 'derrota')).toBeVisible();
  await page.keyboard.press('KeyZ');
  await expect(page.locator('.turno')).toHaveText('Turno 1 · com ajuda');
  await page.getByRole('button', { name: 'Desfazer' }).click();
  await expect(page.locator('.turno')).toHaveText('Turno 0 · com ajuda');
  await page.keyboard.press('ArrowRight');
  await expect(cartao(page, 'vitoria')).toContainText('com ajuda (desfazer)');
});

test('o bestiário ganha só quem foi visto, e não esquece', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@_gP_____o');
  await expect(page.getByRole('log')).toContainText('Novo no bestiário: Goblin.');
  await page.reload();
  await escolher(page, 'Bestiário');
  await expect(page.locator('.feras li:not(.desconhecida) h3')).toHaveText(['Goblin']);
  await expect(cartao(page, 'bestiario')).not.toContainText('Orc');
});

test('o link compartilhado abre a mesma caverna', async ({ page, site }) => {
  await entrar(
    page,
    site.http,
    `semente=${encodeURIComponent('pão & 100%')}&modo=expedicao&heroi=alquimista`,
  );
  await digitar(page, 'olhar');
  const sala = await page.locator('#mensagens p').last().innerText();
  await page.keyboard.press('Escape');
  await escolher(page, 'Compartilhar');
  await expect(page.locator('.semente')).toHaveText('pao&100%');
  const link = await page.getByLabel('Link').inputValue();

  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  await page.keyboard.press('Enter');
  await digitar(page, 'olhar');
  await expect(page.locator('#mensagens p').last()).toHaveText(sala, { useInnerText: true });
});

test('a caverna do dia vem da data, e continua de onde parou', async ({ page, site }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 9, 12));
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await escolher(page, 'Caverna do dia');
  expect(page.url()).toContain('semente=dia-2031-03-09');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await digitar(page, 'sair');
  await escolher(page, 'Caverna do dia');
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '1');
});

test('o robô joga no título sem gravar nada, e para quando se pede', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  const turnos = () => page.locator('#palco').getAttribute('data-turno-do-robo').then(Number);
  await expect.poll(turnos).toBeGreaterThan(3);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await escolher(page, 'Parar o robô');
  const parado = await turnos();
  await page.waitForTimeout(1000);
  expect(await turnos()).toBe(parado);
  await expect(page.getByRole('button', { name: 'Soltar o robô' })).toBeFocused();
});

test('o som desligado fica desligado', async ({ page, site }) => {
  await entrar(page, site.http, 'semente=abc');
  await page.keyboard.press('KeyM');
  await page.reload();
  await cartao(page, 'historia').waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Sem som' }).click();
  await expect(page.getByRole('button', { name: 'Com som' })).toBeVisible();
});

test('em tela cheia, o menu continua na frente; os créditos citam o jogo original', async ({
  page,
  site,
}) => {
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await escolher(page, 'Tela cheia');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await escolher(page, 'Créditos');
  await expect(cartao(page, 'creditos')).toContainText(
    'Victor Costa Dominguite e Thiago Donato Ferreira',
  );
});

test('um toque no minimapa o amplia', async ({ page, site }) => {
  await entrar(page, site.http, 'semente=abc');
  await page.locator('.minimapa').click();
  await expect(cartao(page, 'mapa').getByRole('img', { name: '1 sala visitada' })).toBeVisible();
});

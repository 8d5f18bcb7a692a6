import { expect, test } from './apoio';
import { cartao, entrar, escolher, soltarSala } from './jogador';

test('o título, a pausa e o fim mostram até seis escolhas, e guardam as outras', async ({
  page,
  site,
}) => {
  const botoes = page.locator('dialog[open] button');
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await expect(botoes).toHaveText([
    'Nova partida',
    /^O Sono Roubado/,
    'Outras partidas',
    'Como jogar',
    'Opções',
    'Mais',
  ]);
  await escolher(page, 'Com som');
  await expect(cartao(page, 'grupo').getByRole('button', { name: 'Sem som' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Opções' })).toBeFocused();
  await escolher(page, 'Recordes');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Mais' })).toBeFocused();

  await entrar(page, site.http, 'semente=abc');
  for (const tecla of ['Space', 'Escape']) await page.keyboard.press(tecla);
  await expect(botoes).toHaveText([
    'Continuar',
    'Recomeçar',
    'Tela de título',
    'Esta partida',
    'Opções',
    'Mais',
  ]);

  await soltarSala(page, 'sala.csv', '@o>');
  for (let turno = 0; turno < 8; turno++) await page.keyboard.press('Space');
  await cartao(page, 'derrota').waitFor();
  expect(await botoes.count()).toBeLessThanOrEqual(6);
});

test('a estante leva de volta ao site', async ({ page, site }) => {
  await page.route(`${site.http}index.html`, (rota) => rota.fulfill({ body: 'O site' }));
  await page.goto(`${site.http}jogar/index.html`);
  await expect(page.getByRole('button', { name: 'Voltar ao site' })).toBeInViewport({ ratio: 1 });
  await escolher(page, 'Voltar ao site');
  await expect(page).toHaveURL(`${site.http}index.html`);
});

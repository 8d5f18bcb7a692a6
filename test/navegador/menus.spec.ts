import { expect, PASTA_CONSTRUIDA, test } from './apoio';
import { cartao, entrar, escolher, procurarPartida, soltarSala, teclarDepressa } from './jogador';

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
  await page.setViewportSize({ width: 360, height: 640 });
  await page.route(`${site.http}index.html`, (rota) => rota.fulfill({ body: 'O site' }));
  await page.goto(`${site.http}jogar/index.html`);
  await expect(page.getByRole('button', { name: 'Voltar ao site' })).toBeInViewport({ ratio: 1 });
  await escolher(page, 'Voltar ao site');
  await expect(page).toHaveURL(`${site.http}index.html`);
});

test('a dica diz a tecla que vale hoje e, no modo texto, o comando', async ({ page, site }) => {
  const diario = page.getByRole('log');
  await entrar(page, site.http, 'semente=abc');
  await soltarSala(page, 'sala.csv', '@_>');
  await page.keyboard.press('Escape');
  await escolher(page, 'Teclas');
  await escolher(page, 'Mover leste: →');
  await page.keyboard.press('KeyJ');
  for (const tecla of ['Escape', 'Escape', 'Escape', 'KeyH']) await page.keyboard.press(tecla);
  await expect(diario).toContainText('Dica: vá para a casa marcada (aperte J).');
  for (const tecla of ['KeyL', 'KeyH']) await page.keyboard.press(tecla);
  await expect(diario).toContainText('Dica: "mover leste".');
});

test('o fim mostra o caminho inteiro, mesmo o de antes de recarregar', async ({ page, site }) => {
  const { semente, comandos } = procurarPartida(PASTA_CONSTRUIDA, 'vitoria');
  await entrar(page, site.http, `semente=${semente}&modo=classico`);
  await teclarDepressa(page, comandos.slice(0, -1));
  await page.reload();
  await expect(page.getByRole('log')).toContainText('Você está de volta');
  await teclarDepressa(page, comandos.slice(-1));
  await expect(cartao(page, 'vitoria')).toContainText('Seu maior feito: derrotar o Wumboss');
  await expect(page.getByRole('list', { name: 'O seu caminho' }).locator('li')).toHaveCount(10);
});

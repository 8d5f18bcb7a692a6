import { expect, PASTA_CONSTRUIDA, test } from './apoio';
import {
  cartao,
  csvDaSala,
  entrar,
  entrarNaSala,
  enviarArquivo,
  escolher,
  procurarPartida,
  teclar,
  teclarDepressa,
} from './jogador';

test('vence uma caverna inteira só com o teclado, do título à vitória, em file://', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const { semente, comandos } = procurarPartida(PASTA_CONSTRUIDA, 'vitoria');
  await page.goto(`${site.arquivo}jogar/index.html#jogo=wumboss`);
  await expect(cartao(page, 'titulo')).toBeVisible();
  await expect(page.locator('[data-turno]')).toHaveCount(0);
  for (const tecla of ['ArrowDown', 'ArrowDown', 'Enter', 'Shift+Tab'])
    await page.keyboard.press(tecla);
  await page.keyboard.type(semente);
  await page.keyboard.press('Enter');
  await expect(cartao(page, 'historia')).toBeVisible();
  await page.keyboard.press('Enter');

  // O começo vai no ritmo de uma pessoa, com a tela desenhada entre uma tecla e outra.
  await teclar(page, comandos.slice(0, 30));
  await teclarDepressa(page, comandos.slice(30));
  await expect(page.locator('[data-situacao]')).toHaveAttribute('data-situacao', 'vitoria');
  await expect(cartao(page, 'vitoria')).toContainText('Novo recorde');
  const turnos = await page.locator('[data-turno]').getAttribute('data-turno');
  await escolher(page, 'Tela de título');
  await escolher(page, 'Recordes');
  await expect(cartao(page, 'recordes')).toContainText(`${turnos} turnos${semente}`);
});

test('perde, recomeça a mesma caverna, e ela se repete', async ({ page, site }) => {
  const { semente, comandos } = procurarPartida(PASTA_CONSTRUIDA, 'derrota', '--robo', 'ingenuo');
  const status = page.locator('[data-turno]');
  await entrar(page, site.http, `semente=${semente}&modo=classico`);
  await teclarDepressa(page, comandos);
  await expect(cartao(page, 'derrota')).toContainText('levou a melhor');
  const desfecho = await page.locator('.desfecho').innerText();

  await page.keyboard.press('Enter');
  await expect(status).toHaveAttribute('data-turno', '0');
  await expect(status).toHaveAttribute('data-situacao', 'jogando');
  await expect(page.getByRole('img', { name: 'Vida: 10 de 10' })).toBeVisible();
  // Se o teclado da primeira partida tivesse sobrado, ou algo do estado dela, o fim seria outro.
  await teclarDepressa(page, comandos);
  await expect(page.locator('.desfecho')).toHaveText(desfecho);

  await escolher(page, 'Nova caverna');
  await expect(status).toHaveAttribute('data-turno', '0');
  expect(page.url()).toMatch(/#jogo=wumboss&semente=[a-z]+-\d{3}&modo=classico$/);
});

test('segue o endereço quando ele muda, e um endereço ruim não tira a partida da tela', async ({
  page,
  site,
}) => {
  const status = page.locator('[data-turno]');
  await entrar(page, site.http, 'semente=abc&modo=classico');
  await page.keyboard.press('Space');

  for (const [trecho, causa] of [
    ['#jogo=xadrez&semente=abc', 'Não existe o jogo "xadrez"'],
    ['#jogo=wumboss&semente=abc&modo=voador', 'Não existe o modo "voador"'],
    ['#sement=abc', 'Não seria "semente"?'],
  ]) {
    await page.evaluate((novo) => (location.hash = novo), trecho);
    await expect(cartao(page, 'aviso')).toContainText(causa);
    await page.keyboard.press('Enter');
    await expect(status).toHaveAttribute('data-turno', '1');
    expect(page.url()).toContain('semente=abc&modo=classico');
  }

  await page.evaluate(() => (location.hash = '#jogo=wumboss&semente=<b>ação</b>'));
  await expect(status).toHaveAttribute('data-turno', '0');
  await page.keyboard.press('Escape');
  await expect(cartao(page, 'pausa')).toContainText('Semente: <b>acao</b>');
});

test('um endereço ruim logo na chegada é explicado, e leva ao título', async ({ page, site }) => {
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss&modo=expedicao&heroi=ninguem`);
  await expect(cartao(page, 'aviso')).toContainText('"ninguem"');
  await page.keyboard.press('Enter');
  await expect(cartao(page, 'titulo')).toBeVisible();
});

test('os painéis acompanham a partida', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@rpV___o');
  await teclar(page, ['mover leste', 'mover leste', 'beber elixir', 'mover leste', 'mover leste']);
  await expect(page.locator('.atributos')).toHaveText('Ataque6Defesa5Visão3');
  await expect(page.getByRole('img', { name: 'Vida: 8 de 10' })).toBeVisible();
  await expect(page.locator('.efeitos')).toContainText('3 turnos');
  await expect(page.locator('.inimigos li')).toContainText(['Orc4/4']);
  await expect(page.locator('.inimigos')).toContainText('você tira 3 · leva 1');
  await expect(page.getByRole('button', { name: 'Elixir (espere 13 turnos)' })).toBeVisible();
  await expect(page.getByRole('log')).toContainText('O Orc notou você.');
  await expect(page.locator('#caverna')).toContainText('Derrote todos os inimigos.');
});

test('uma sala com erro diz arquivo, linha, coluna e causa; uma boa abre ao ser solta', async ({
  page,
  site,
}) => {
  await entrar(page, site.http, 'semente=abc');
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await enviarArquivo(page, 'Abrir sala', 'torta.csv', csvDaSala('@__ _§g'));
  await expect(cartao(page, 'aviso')).toContainText(/torta\.csv, linha 3, coluna 3: .*§/);
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '1');

  const dataTransfer = await page.evaluateHandle((csv) => {
    const dados = new DataTransfer();
    dados.items.add(new File([csv], '<i>toca.csv'));
    return dados;
  }, csvDaSala('@_>'));
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(page.locator('#caverna h2')).toHaveText('<i>toca');
  await escolher(page, 'Começar');
  await teclar(page, ['mover leste', 'mover leste']);
  await expect(cartao(page, 'vitoria')).toContainText('Você venceu a sala <i>toca.');
});

test('em qualquer janela tudo cabe, sem rolagem, e sobra palco para uma sala', async ({
  page,
  site,
}) => {
  await entrarNaSala(page, site.http, '@eapfrhtmk___ ___________go ___________sg');
  await teclar(page, Array(9).fill('mover leste'));
  for (const [width, height, palco] of [
    [1366, 768, 704],
    [1920, 1080, 1056],
    [1024, 768, 704],
    [1366, 625, 528],
    [360, 640, 352],
    [740, 360, 352],
  ]) {
    await page.setViewportSize({ width, height });
    for (const id of ['palco', 'caverna', 'status', 'diario', 'mochila', 'ferramentas']) {
      await expect(page.locator(`#${id}`), `${id} em ${width}×${height}`).toBeInViewport({
        ratio: 0.99,
      });
    }
    const caixa = (await page.locator('#palco').boundingBox())!;
    expect(
      Math.min(caixa.width, caixa.height),
      `palco em ${width}×${height}`,
    ).toBeGreaterThanOrEqual(palco);
  }
});

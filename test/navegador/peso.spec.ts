import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { baixados, MAIOR_PESO, pesar } from '../desempenho/pesar';
import { expect, PASTA_DO_SITE, test } from './apoio';

const PAGINA = pathToFileURL(join(PASTA_DO_SITE, 'jogar', 'index.html')).href;
const DE_TODOS = ['index.html', 'index', 'style', 'rolldown', 'motor', 'comum'];
const nomeDe = (arquivo: string) => basename(arquivo).split('-')[0];

test('em file://, a página só baixa o jogo pedido, e não passa do teto de peso', async ({
  page,
}) => {
  for (const [jogo, ...outros] of [['wumboss'], ['espaco', 'fliperama']]) {
    const arquivos = await baixados(page, `${PAGINA}#jogo=${jogo}&semente=abc`);
    const nomes = arquivos.filter((arquivo) => !arquivo.includes('-pt-')).map(nomeDe);
    expect(nomes.sort()).toEqual([...DE_TODOS, jogo, ...outros].sort());
    expect(pesar(arquivos), 'A página não foi construída.').toBeGreaterThan(100_000);
    expect(pesar(arquivos), 'Veja "peso", em docs/desempenho.md.').toBeLessThanOrEqual(MAIOR_PESO);
  }
});

test('se o script de um jogo não chega, a página diz o que fazer', async ({
  page,
  site,
  problemas,
}) => {
  await page.route('**/cobrinha-*.js', (rota) => rota.abort());
  await page.goto(`${site.http}jogar/index.html#jogo=cobrinha`);
  await expect(page.getByRole('alert')).toContainText('Uma parte do jogo não chegou');
  await expect.poll(() => problemas.join()).toContain('Uma parte do jogo não chegou');
  problemas.length = 0;
});

test('a fonte inteira só chega quando aparece uma letra que o português não usa', async ({
  page,
}) => {
  const inteiras: string[] = [];
  page.on('request', (pedido) => pedido.url().includes('-latin-') && inteiras.push(pedido.url()));
  await page.goto(`${PAGINA}#jogo=wumboss&semente=abc`);
  await page.getByRole('button', { name: 'Levantar e andar' }).click();
  await page.getByLabel('Comando').fill('ação à toa…');
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => document.fonts.ready));
  expect(inteiras).toEqual([]);
  await page.getByLabel('Comando').fill('mañana');
  await expect.poll(() => inteiras).toEqual([expect.stringContaining('latin-400-normal')]);
});

test('uma expedição guardada continua pelo título, antes de o gerador ter chegado', async ({
  page,
}) => {
  await page.goto(`${PAGINA}#jogo=wumboss&semente=abc&modo=Expedição`);
  await page.getByRole('button', { name: 'Levantar e andar' }).click();
  await page.keyboard.press('Space');
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '1');
  await page.goto('about:blank');
  await page.goto(`${PAGINA}#jogo=wumboss`);
  await page.getByRole('button', { name: 'Continuar' }).click();
  await expect(page.getByRole('log')).toContainText('Você está de volta, no turno 1.');
});

test('se a dica não chega, a partida segue, e o pedido seguinte tenta de novo', async ({
  page,
  site,
  problemas,
}) => {
  await page.route('**/sugerirJogada-*.js', (rota) => rota.abort(), { times: 1 });
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss&semente=abc`);
  await page.getByRole('button', { name: 'Levantar e andar' }).click();
  await page.keyboard.press('KeyH');
  await expect(page.getByRole('alert')).toContainText('Uma parte do jogo não chegou');
  await page.getByRole('button', { name: 'Fechar' }).click();
  await page.keyboard.press('KeyH');
  await expect(page.getByRole('log')).toContainText('Dica: ');
  problemas.length = 0;
});

test('uma aventura abre pelo título, pelo endereço e de onde parou, sem nada já baixado', async ({
  page,
}) => {
  const chegar = async (endereco: string) => {
    await page.goto('about:blank');
    await page.goto(endereco);
  };
  await chegar(`${PAGINA}#jogo=wumboss`);
  await page.getByRole('button', { name: 'uma aventura com história' }).first().click();
  await expect(page).toHaveURL(/aventura=/);

  await chegar(page.url());
  await page.getByRole('button', { name: 'Começar' }).click();
  await page.keyboard.press('Space');
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '1');

  await chegar(`${PAGINA}#jogo=wumboss`);
  await page.getByRole('button', { name: 'Continuar' }).click();
  await expect(page.getByRole('log')).toContainText('Você está de volta, no turno 1.');
});

import { expect, PASTA_CONSTRUIDA, test } from './apoio';
import { cartao, entrar, escolher, procurarPartida, teclarDepressa } from './jogador';

test('vence uma expedição, e o minimapa mostra as salas visitadas @longo', async ({
  page,
  site,
}) => {
  const { semente, comandos } = procurarPartida(PASTA_CONSTRUIDA, 'vitoria', '--modo', 'expedicao');
  await entrar(page, site.http, `semente=${semente}&modo=expedicao`);
  await expect(page.locator('.minimapa .visitada')).toHaveCount(0);
  await teclarDepressa(page, comandos);
  await expect(cartao(page, 'vitoria')).toBeVisible();
  const visitadas = Number(
    /(\d+)\/\d+ salas/.exec((await page.locator('.numeros li').nth(1).textContent())!)![1],
  );
  expect(visitadas).toBeGreaterThan(1);
  await expect(page.locator('.minimapa :is(.visitada, .atual)')).toHaveCount(visitadas);
});

test('escolhe o modo, o herói, a dificuldade e a semente', async ({ page, site }) => {
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await escolher(page, 'Escolher caverna');
  await expect(page.getByRole('radio', { name: 'Caçadora' })).toBeDisabled();
  for (const nome of ['Expedição', 'Caçadora', 'Difícil'])
    await page.getByText(nome, { exact: true }).click();
  await page.getByLabel('Semente').fill('turma B');
  await escolher(page, 'Pular no buraco');
  await expect(page.locator('#status h2')).toHaveText('Caçadora');
  expect(page.url()).toContain(
    '#jogo=wumboss&semente=turmab&modo=expedicao&heroi=cacadora&dificuldade=dificil',
  );
});

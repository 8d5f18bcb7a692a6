import type { Page } from '@playwright/test';
import { expect, test } from './apoio';
import { cartao, entrar, escolher, soltarSala, teclar } from './jogador';

/** O que há de cortado no cartão: um texto que teria de rolar, ou um botão que não cabe. */
async function conferirCartao(page: Page, id: string): Promise<void> {
  await cartao(page, id).waitFor();
  const cortados = await page.evaluate(async () => {
    await document.fonts.ready;
    return [...document.querySelectorAll('dialog, .corpo, dialog .botao')]
      .filter((um) => um.scrollHeight > um.clientHeight + 1 || um.scrollWidth > um.clientWidth + 1)
      .map((um) => `${um.className}: ${um.textContent.slice(0, 30)}`);
  });
  expect.soft(cortados, id).toEqual([]);
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1366, 650],
] as const) {
  test.describe(`em ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 700, isMobile: width < 700 });

    test('nenhum cartão fica cortado, e o palco não sai do lugar', async ({ page, site }) => {
      await page.goto(`${site.arquivo}jogar/index.html#jogo=wumboss`);
      await conferirCartao(page, 'titulo');
      await escolher(page, 'Escolher caverna');
      await conferirCartao(page, 'aventura');
      await page.getByText('Expedição', { exact: true }).click();
      await conferirCartao(page, 'aventura');
      await page.keyboard.press('Escape');
      await escolher(page, 'Como jogar');
      await conferirCartao(page, 'historia');
      await page.keyboard.press('Escape');
      await escolher(page, 'O Sono Roubado');
      await conferirCartao(page, 'historia');

      await page.keyboard.press('Enter');
      const palco = await page.locator('#palco').boundingBox();
      // Onze casas de 32 pixels, menos a parede que pode ficar de fora.
      expect(Math.min(palco!.width, palco!.height)).toBeGreaterThanOrEqual(336);
      if (width > 700) expect(palco!.width * palco!.height).toBeGreaterThan(0.6 * width * height);
      for (const rotulo of await page.locator('.ferramenta span').all()) {
        await expect(rotulo).toBeInViewport({ ratio: 1 });
      }
      await page.keyboard.press('Escape');
      await conferirCartao(page, 'pausa');

      await soltarSala(page, 'luta.csv', '@p___o>');
      await teclar(page, ['mover leste', 'beber elixir']);
      await expect(page.locator('.efeitos li')).toBeInViewport({ ratio: 1 });
      expect(await page.locator('#palco').boundingBox()).toEqual(palco);

      await teclar(page, ['mover leste', 'mover leste']);
      while ((await page.locator('[data-situacao=jogando]').count()) > 0) {
        await page.keyboard.press('Period');
      }
      await conferirCartao(page, 'derrota');
      await escolher(page, 'Rever');
      const fita = await page.locator('.fita').boundingBox();
      const diario = await page.locator('#mensagens').boundingBox();
      expect(diario!.height).toBeGreaterThan(60);
      expect(fita!.y).toBeGreaterThanOrEqual(diario!.y + diario!.height);
    });
  });
}

test('os botões que tiram o recorde perguntam antes, uma vez só', async ({ page, site }) => {
  const status = page.locator('#status');
  await entrar(page, site.arquivo, 'semente=abc');
  await teclar(page, ['esperar', 'esperar']);
  await page.locator('[data-comando=dica]').click();
  await expect(cartao(page, 'aviso')).toContainText('deixa de valer recorde');
  await page.keyboard.press('Enter');
  await expect(status).not.toContainText('com ajuda');

  await page.locator('[data-comando=desfazer]').click();
  await escolher(page, 'Desfazer a jogada');
  await expect(status).toContainText('Turno 1 · com ajuda');
  await page.locator('[data-comando=desfazer]').click();
  await expect(status).toHaveAttribute('data-turno', '0');
});

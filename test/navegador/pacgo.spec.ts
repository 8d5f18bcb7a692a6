import type { Page } from '@playwright/test';
import { expect, test } from './apoio';
import { enviarArquivo } from './jogador';

test.use({ reducedMotion: 'no-preference' });

/** Deixa o tempo passar em quadros longos, que gastam menos processador. */
async function passar(page: Page, milissegundos: number): Promise<void> {
  for (let t = 0; t < milissegundos; t += 200) await page.clock.fastForward(200);
}

function abrirLabirinto(page: Page, texto: string): Promise<void> {
  return enviarArquivo(page, 'Abrir labirinto', 'l.txt', texto);
}

/** Qual das duas cores de parede está na tela. */
function corDasParedes(page: Page): Promise<string[]> {
  return page.locator('canvas[data-grafico]').evaluate((tela: HTMLCanvasElement) => {
    const { data } = tela.getContext('2d')!.getImageData(0, 0, tela.width, tela.height);
    const pixels = new Uint32Array(data.buffer);
    const cores = Object.entries({ azul: 0xff90452d, vermelho: 0xff422384 });
    const pinta = (cor: number) => pixels.filter((pixel) => pixel === cor).length > 500;
    return cores.filter(([, cor]) => pinta(cor)).map(([nome]) => nome);
  });
}

test('no PacGo, uma dupla vence, joga de novo e perde', async ({ page, site }) => {
  const placar = page.getByRole('region', { name: 'Placar' });
  await page.clock.install({ time: 0 });
  await page.goto(`${site.arquivo}jogar/index.html?grafico=2d#jogo=pacgo`);
  await page.clock.pauseAt(600_000);
  await page
    .getByRole('button', { name: /Jogadores/ })
    .last()
    .click();

  await abrirLabirinto(page, '########\n#..PX#G#\n########');
  await expect(placar).toContainText('Tatu 3');
  await passar(page, 2000);
  expect(await corDasParedes(page)).toEqual(['azul']);
  await page.keyboard.press('ArrowRight');
  await passar(page, 400);
  expect(await corDasParedes(page)).toEqual(['vermelho']);
  await page.keyboard.press('KeyA');
  await passar(page, 2400);
  const vitoria = page.locator('[data-cartao=vitoria]');
  await expect(vitoria).toContainText('A capivara fez 100 pontos, e o tatu, 20.');

  await page.keyboard.press('KeyR');
  await expect(placar).toHaveAttribute('data-situacao', 'jogando');
  await expect(placar).toContainText('Pontos 0');

  await page.keyboard.press('Escape');
  await abrirLabirinto(page, '######\n#.G F#\n######');
  await expect(placar).toContainText('Faltam 1');
  await passar(page, 13_000);
  await expect(page.locator('[data-cartao=derrota]')).toContainText('pegou a capivara');
});

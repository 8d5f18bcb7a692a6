import type { Page } from '@playwright/test';
import { SOLUCOES } from '../model/ervas/solucoes';
import { expect, test } from './apoio';
import { escolher } from './jogador';

test.use({ reducedMotion: 'no-preference' });

const TECLAS: Record<string, string> = { n: 'ArrowUp', s: 'ArrowDown', l: 'd', o: 'a' };

async function andar(pagina: Page, passos: string): Promise<void> {
  for (const letra of passos) await pagina.keyboard.press(TECLAS[letra]!);
}

/** Um quadro a cada quarto de segundo: o relógio do jogo anda igual, e o teste desenha bem menos. */
async function passar(pagina: Page, ms: number): Promise<void> {
  for (let passou = 0; passou < ms; passou += 250) await pagina.clock.fastForward(250);
}

/** Quantos pixels da cena têm a cor do chão, e quantos estão vazios. */
async function contarPixels(pagina: Page): Promise<{ chao: number; vazios: number }> {
  return pagina.locator('canvas[data-grafico]').evaluate((tela: HTMLCanvasElement) => {
    const { data } = tela.getContext('2d')!.getImageData(0, 0, tela.width, tela.height);
    const cores = [...new Uint32Array(data.buffer)];
    const contar = (cor: number): number => cores.filter((uma) => uma === cor).length;
    return { chao: contar(0xff65a4db), vazios: contar(0) };
  });
}

test('Ervas e Peste: perde, recomeça, vence, e abre um mapa maior que a tela', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await page.clock.install({ time: 0 });
  await page.goto(`${site.arquivo}jogar/index.html?grafico=2d#jogo=ervas`);
  const [cartao, placar] = [page.getByRole('dialog'), page.getByLabel('Placar')];
  await expect(cartao).toContainText('A peste chegou à vila');
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.press('Enter');

  // O primeiro passo dá na parede, e os outros param no caminho da nuvem.
  await andar(page, 'nllssss');
  await expect(placar).toContainText(/Ervas 1\/4\s*Passos 6/);
  await passar(page, 2500);
  await expect(cartao).toContainText('A peste pegou você');

  await passar(page, 750);
  await page.keyboard.press('r');
  await expect(placar).toContainText(/Ervas 0\/4\s*Passos 0/);
  await andar(page, SOLUCOES['Quintal']!.replaceAll('|', ''));
  await passar(page, 2000);
  await expect(cartao).toContainText('Colheita perfeita!');
  await expect(cartao).toContainText('Novo recorde!');
  await page.keyboard.press('Enter');
  await expect(placar).toContainText(/Fase 2\s*Ervas 0\/6/);

  const muro = '1'.repeat(120);
  const miolo = (inicio: string): string => `1${inicio.padStart(60, '0').padEnd(118, '0')}1\n`;
  const campo = miolo('').repeat(40);
  await page.keyboard.press('Escape');
  const escolha = page.waitForEvent('filechooser');
  await escolher(page, 'Abrir mapa…');
  const buffer = Buffer.from(`${muro}\n${campo}${miolo('ECP')}${campo}${muro}`);
  await (await escolha).setFiles({ name: 'campo.ber', mimeType: 'text/plain', buffer });
  await expect(placar).toContainText(/Ervas 0\/1\s*Passos 0/);
  await passar(page, 500);
  // Doze casas depois, a câmera já saiu do pedaço de fundo pintado no começo.
  await andar(page, 'l'.repeat(12));
  await passar(page, 500);
  const { chao, vazios } = await contarPixels(page);
  expect(vazios).toBe(0);
  expect(chao).toBeGreaterThan(10_000);
});

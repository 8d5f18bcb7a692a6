// Refaz as imagens do jogo em docs/imagens/, jogando de verdade o que `npm run build` construiu:
// npx tsx ferramentas/construcao/capturas.ts [--dist PASTA] [--semente S]
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { cartao, entrar, escolher, simular, teclar } from '../../test/navegador/jogador';
import { RAIZ } from '../sistema/arquivos';
import { opcoesDoNavegador } from '../sistema/navegador';
import { desistir, lerOpcoes } from '../sistema/processos';

const { dist, semente } = lerOpcoes(
  {
    options: {
      dist: { type: 'string', default: 'dist' },
      semente: { type: 'string', default: 'tatu-5' },
    },
  },
  'npx tsx ferramentas/construcao/capturas.ts [--dist PASTA] [--semente S]',
);
if (!existsSync(join(dist, 'site', 'jogar'))) desistir('Falta o site: rode "npm run build".');
const site = `${pathToFileURL(resolve(dist, 'site')).href}/`;

async function fotografar(page: Page, nome: string): Promise<void> {
  // O tempo de as animações da última jogada acabarem.
  await page.waitForTimeout(1500);
  await page.screenshot({ path: join(RAIZ, 'docs', 'imagens', `${nome}.png`) });
  console.error(`✓ docs/imagens/${nome}.png`);
}

/** Quanto há para ver: inimigos diferentes, mochila cheia, e o mapa, que mostra a sala inteira. */
function medirBeleza(page: Page): Promise<number> {
  return page.evaluate(() => {
    const inimigos = [...document.querySelectorAll('.inimigos h3')].map((h3) => h3.textContent);
    const itens = [...document.querySelectorAll<HTMLElement>('[data-item]')].map(
      ({ dataset }) => dataset.item,
    );
    const luzes = itens.filter((item) => item === 'mapa' || item === 'tocha');
    return 3 * new Set(inimigos).size + inimigos.length + itens.length / 2 + 4 * luzes.length;
  });
}

async function capturar(page: Page): Promise<void> {
  const comandos = simular(dist, semente)[0]?.comandos ?? [];
  await entrar(page, site, new URLSearchParams({ semente }).toString());
  const notas: number[] = [];
  for (const comando of comandos) {
    await teclar(page, [comando]);
    notas.push(await medirBeleza(page));
  }
  await cartao(page, 'vitoria').waitFor();

  // Agora que se sabe qual é o melhor momento, joga-se de novo até ele.
  await escolher(page, 'Mesma caverna');
  await teclar(page, comandos.slice(0, notas.indexOf(Math.max(...notas)) + 1));
  await page.mouse.move(0, 0);
  await fotografar(page, 'jogo');

  await page.keyboard.press('KeyL');
  await fotografar(page, 'modo-texto');
  await page.keyboard.press('KeyL');

  await page.keyboard.press('Escape');
  await escolher(page, 'Tela de título');
  await fotografar(page, 'jogo-titulo');

  await escolher(page, 'Teclas');
  await page.locator('dialog[open] button', { hasText: 'Esperar: Espaço' }).click();
  await page.keyboard.press('KeyZ');
  await fotografar(page, 'teclas');
}

const navegador = await chromium.launch(opcoesDoNavegador());
try {
  await capturar(await navegador.newPage({ viewport: { width: 1366, height: 768 } }));
} finally {
  await navegador.close();
}

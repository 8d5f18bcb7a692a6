import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './apoio';
import { soltarArquivo } from './jogador';

const botao = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const escolher = (page: Page, name: string) =>
  page.getByRole('radio', { name, exact: true }).check();

async function teclar(page: Page, teclas: string) {
  for (const tecla of teclas.split(' ')) await page.keyboard.press(tecla);
}

/** Leva o cursor a uma casa, só com as setas, e usa a ferramenta. */
async function usarEm(page: Page, x: number, y: number) {
  const mapa = page.getByRole('application', { name: 'Mapa' });
  await mapa.focus();
  const [, linha, coluna] = /(\d+)\D+(\d+)/.exec(
    (await page.locator('.sob-o-cursor').textContent())!,
  )!;
  const andar = (passos: number, mais: string, menos: string) =>
    `Arrow${passos > 0 ? mais : menos} `.repeat(Math.abs(passos));
  await teclar(
    page,
    `${andar(x + 1 - +coluna, 'Right', 'Left')}${andar(y + 1 - +linha, 'Down', 'Up')}Space`,
  );
}

test('uma aventura ganha sala, porta e fio, é consertada, guardada e vencida', async ({
  page,
  site,
}) => {
  const resumo = page.locator('#aba-mapas .resumo');
  await page.goto(`${site.arquivo}criar/index.html#aba=mapas&jogo=aventura`);
  await expect(botao(page, 'História: O Sino da Capela')).toBeVisible();
  await page.evaluate((texto) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', texto);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, 'Aventura: Colada\nMeta: sair\nSala: Copa\nPPPP\nP@_P\nPA_P\nPPPP\nA: alavanca-de-osso');

  await escolher(page, 'Porta');
  await usarEm(page, 3, 1);
  await botao(page, /^Uma sala nova/).press('Enter');
  await botao(page, '2 Sala nova').click();
  await page.getByLabel('Nome da sala').fill('<i>Cofre');
  await escolher(page, 'Portão de Cipó');
  await usarEm(page, 2, 4);
  await teclar(page, 'ArrowRight > ArrowRight P ArrowLeft ArrowUp P ArrowDown ArrowDown P');
  await botao(page, '1 Copa').click();
  await botao(page, 'Aviso em <i>Cofre, linha 5, coluna 3').click();
  await expect(page.locator('.sob-o-cursor')).toContainText('Portão de Cipó: nenhum fio chega');

  await botao(page, '1 Copa').click();
  await escolher(page, 'Fio');
  await usarEm(page, 1, 2);
  await botao(page, '2 <i>Cofre').click();
  await usarEm(page, 2, 4);
  await expect(page.locator('.fios')).toContainText('Alavanca de Osso, em Copa aciona Portão');
  await expect(resumo).toHaveText('Pronto para jogar');
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
  expect((await axe.include('#aba-mapas').analyze()).violations).toEqual([]);

  await page.reload();
  await expect(botao(page, '2 <i>Cofre')).toBeVisible();
  await botao(page, 'Jogar').click();
  const quadro = page.frameLocator('iframe[title="O jogo"]');
  await expect(quadro.getByRole('button', { name: 'Começar' })).toBeFocused();
  await teclar(page, 'Enter ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight');
  await expect(quadro.locator('[data-cartao=vitoria]')).toBeVisible();
});

const PERNILONGO = `import { Inimigo } from '../Inimigo';
export class Pernilongo extends Inimigo {
  static readonly ficha = { id: 'pernilongo', nome: 'Pernilongo', emoji: '🦟' };
  readonly vidaMaxima = 1;
  readonly ataque = 0;
  readonly defesa = 0;
}
Object.assign(window, { rodouAqui: true });`;
const ABANAR = `import { Acao } from '../Acao';
import type { Submundo } from '../Submundo';
export class Abanar extends Acao {
  readonly verbo = 'abanar';
  readonly descricao = 'espanta os bichos';
  override readonly tecla = 'B';
  executar(jogo: Submundo): void {
    jogo.narrar('Você abana o travesseiro.');
  }
}`;
const HOSTIL = '</script><img src=x onerror=alert(1)>';

test('uma criação entra na aventura, e o HTML baixado abre nela', async ({ page, site }, info) => {
  await page.context().setOffline(true);
  await page.goto(`${site.arquivo}criar/index.html`);
  await expect(page.getByLabel('Nome')).toBeVisible();
  await soltarArquivo(page, 'Pernilongo.ts', PERNILONGO);
  await expect(page.getByText('Abri Pernilongo.ts')).toBeVisible();
  await soltarArquivo(page, 'Abanar.ts', ABANAR);
  await expect(page.getByText('Abri Abanar.ts')).toBeVisible();
  await page.getByRole('tab', { name: 'Mapas' }).click();
  await expect(page.locator('.folha')).toBeVisible();
  await soltarArquivo(
    page,
    'noite.txt',
    'Aventura: Noite\nSala: Quarto\nPPPP\nP@_P\nP_AP\nPPPP\nA: alavanca-de-osso',
  );
  await botao(page, 'História: Noite').click();
  await page.getByLabel('História, lida').fill(HOSTIL);
  await page.getByLabel('Final').fill('Enfim, silêncio.');
  await botao(page, 'Pronto').click();
  await escolher(page, 'Pernilongo');
  await usarEm(page, 2, 1);

  await botao(page, 'Jogar').click();
  await expect(page.locator('dialog [data-previa=atual]')).toBeFocused({ timeout: 120_000 });
  await expect(page.frameLocator('dialog [data-previa=atual]').getByText(HOSTIL)).toBeVisible();
  await botao(page, 'Fechar').click();
  expect(await page.evaluate(() => 'rodouAqui' in window)).toBe(false);

  const baixado = page.waitForEvent('download', { timeout: 120_000 });
  await botao(page, 'Baixar o jogo').click();
  const arquivo = info.outputPath((await baixado).suggestedFilename());
  await (await baixado).saveAs(arquivo);
  expect(arquivo).toMatch(/noite\.html$/);
  // Em um contexto à parte, porque o arquivo fica fora do site.
  const amiga = await page.context().browser()!.newPage({ offline: true });
  await amiga.goto(pathToFileURL(arquivo).href);
  await expect(amiga.getByText(HOSTIL)).toBeVisible();
  await teclar(amiga, 'Enter b');
  await expect(amiga.locator('body')).toContainText('Você abana o travesseiro.');
  await teclar(amiga, 'ArrowRight');
  await expect(amiga.locator('[data-cartao=vitoria]')).toContainText('Enfim, silêncio.');
  await amiga.close();
});

test('uma criação que impede o jogo de abrir não é baixada @longo', async ({ page, site }) => {
  await page.goto(`${site.arquivo}criar/index.html`);
  await expect(page.getByLabel('Nome')).toBeVisible();
  await soltarArquivo(page, 'Pernilongo.ts', PERNILONGO.replace('emoji', "simbolo: 'g', emoji"));
  await expect(page.getByText('Abri Pernilongo.ts')).toBeVisible();
  await page.getByRole('tab', { name: 'Mapas' }).click();
  await botao(page, 'Fazer desta sala uma aventura').click();
  await botao(page, 'Baixar o jogo').click();
  await expect(page.locator('#aba-mapas .recado')).toContainText(/não foi baixado.*mesmo símbolo/, {
    timeout: 120_000,
  });
  const baixado = page.waitForEvent('download');
  await botao(page, 'Baixar sem as criações').click();
  expect((await baixado).suggestedFilename()).toBe('sem-nome.html');
});

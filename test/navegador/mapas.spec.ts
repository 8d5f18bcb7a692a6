import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './apoio';
import { soltarArquivo } from './jogador';

const botao = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const jogoDe = (page: Page) => page.frameLocator('iframe[title="O jogo"]');

async function teclar(page: Page, teclas: string) {
  for (const tecla of teclas.split(' ')) await page.keyboard.press(tecla);
}

async function exportar(page: Page) {
  const baixado = page.waitForEvent('download');
  await botao(page, 'Exportar').click();
  const arquivo = await baixado;
  return { nome: arquivo.suggestedFilename(), texto: readFileSync(await arquivo.path(), 'utf8') };
}

test('uma sala é pintada, consertada, exportada, importada e vencida', async ({ page, site }) => {
  const [resumo, marcas] = [page.locator('#aba-mapas .resumo'), page.locator('.folha .achado')];
  await page.goto(`${site.arquivo}criar/index.html#aba=mapas`);
  await page.getByLabel('Nome', { exact: true }).fill('Beco do poço');
  await page.getByLabel('Colunas').fill('6');
  await page.getByLabel('Linhas').fill('5');
  await teclar(page, 'Enter');

  await page.getByRole('radio', { name: 'Poça de Veneno' }).check();
  const folha = (await page.locator('.folha').boundingBox())!;
  const irPara = (x: number, y: number) =>
    page.mouse.move(
      folha.x + ((x + 0.5) * folha.width) / 6,
      folha.y + ((y + 0.5) * folha.height) / 5,
    );
  await irPara(2, 1);
  await page.mouse.down();
  await irPara(5, 1);
  await page.mouse.up();
  await expect(resumo).toHaveText('1 erro');
  expect(await marcas.boundingBox()).toMatchObject({ x: folha.x + (5 * folha.width) / 6 });
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
  expect((await axe.include('#aba-mapas').analyze()).violations).toEqual([]);

  // Só com o teclado: o erro não deixa jogar, e leva à casa; depois vêm a saída e um retângulo.
  await teclar(page, 'Control+Enter');
  await expect(botao(page, 'Erro na linha 2, coluna 6')).toBeFocused();
  await teclar(page, 'Enter P ArrowLeft ArrowDown > ArrowDown PageDown P Space ArrowLeft Space');
  await expect(resumo).toHaveText('Pronto para jogar');
  await expect(marcas).toHaveCount(0);
  const { nome, texto } = await exportar(page);
  const desenho = ['PPPPPP', 'P_VVVP', 'P_@_>P', 'P__PPP', 'PPPPPP'].map((linha) => [...linha]);
  expect([nome, texto]).toEqual(['beco-do-poco.csv', `Beco do poço\n6,5\n${desenho.join('\n')}\n`]);

  await soltarArquivo(page, 'lista.csv', 'P,P,P\nP,"_,P');
  await expect(page.getByRole('dialog')).toContainText('lista.csv, linha 2, coluna 2: Há aspas');
  await teclar(page, 'Escape');
  await botao(page, 'Novo').click();
  await teclar(page, 'Enter');
  await expect(page.getByLabel('Colunas')).toHaveValue('11');
  const janela = page.waitForEvent('filechooser');
  await botao(page, 'Importar').click();
  await (await janela).setFiles({ name: nome, mimeType: 'text/csv', buffer: Buffer.from(texto) });
  await expect(page.getByLabel('Colunas')).toHaveValue('6');

  // O mapa apagado espera na lixeira, mesmo depois de a janela fechar.
  await botao(page, 'Meus mapas').click();
  await botao(page, 'Apagar Beco do poço').click();
  await expect(botao(page, 'Recuperar Beco do poço')).toBeFocused();
  await teclar(page, 'Escape');
  await botao(page, 'Meus mapas').click();
  await botao(page, 'Recuperar Beco do poço').click();
  await expect(botao(page, 'Apagar Beco do poço')).toBeFocused();
  await teclar(page, 'Escape');

  await botao(page, 'Jogar').click();
  await expect(jogoDe(page).locator('[data-situacao=jogando]')).toBeAttached();
  await teclar(page, 'ArrowRight ArrowRight');
  await expect(jogoDe(page).locator('[data-cartao=vitoria]')).toBeVisible();
  await teclar(page, 'Enter');
  await expect(botao(page, 'Jogar')).toBeFocused();
  // Ficam a sala pintada e a importada, e nenhum jogo salvo.
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':partida:');
  await botao(page, 'Meus mapas').click();
  await expect(page.locator('.guardado')).toHaveCount(2);
});

test('um link abre o mesmo labirinto, sem estragar o mapa de quem o recebe @longo', async ({
  page,
  site,
}) => {
  const LABIRINTO = '#######\n#G...##\n#####F#\n#######\n';
  const nome = page.getByLabel('Nome', { exact: true });
  await page.goto(`${site.http}criar/index.html#aba=mapas&jogo=ervas`);
  await expect(page.getByRole('radio', { name: 'Curandeira' })).toBeAttached();
  await soltarArquivo(page, '<i>beco.txt', LABIRINTO);
  await expect(nome).toHaveValue('<i>beco');
  await botao(page, 'Compartilhar').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await teclar(page, 'Escape Control+z');
  await nome.fill('Minha horta');

  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByRole('heading', { name: '<i>beco' })).toBeVisible();
  await teclar(page, 'Enter');
  await expect(jogoDe(page).getByRole('button', { name: 'Começar' })).toBeFocused();
  await expect(jogoDe(page).locator('body')).toContainText(/Faltam\s*3/);
  await page.getByRole('button', { name: 'Fechar' }).last().click();
  await expect(nome).toHaveValue('Minha horta');
  await botao(page, 'Editar uma cópia').click();
  expect((await exportar(page)).texto).toBe(`// <i>beco\n${LABIRINTO}`);
  await expect(page).toHaveURL(/#aba=mapas$/);

  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('dialog')).toContainText('O link está cortado');
  await teclar(page, 'Escape');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await botao(page, 'Meus mapas').click();
  await page.getByRole('button', { name: /^Minha horta/ }).click();
  await nome.fill('Outra horta');
  await expect(page.getByText('O espaço deste navegador acabou')).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, PASTA_DO_SITE, test } from './apoio';
import { editor } from './aprendiz';

// Um endereço que não existe, e que o navegador trata como o de outro computador da sala.
const SALA = 'http://sala.test/';

test('pela rede da sala, o jogo e o projeto saem de um quadro que o Chrome não retém', async ({
  browser,
}) => {
  const pagina = await browser.newPage();
  await pagina.route(`${SALA}**`, (rota) =>
    rota.fulfill({ path: join(PASTA_DO_SITE, new URL(rota.request().url()).pathname) }),
  );
  await pagina.goto(`${SALA}tutorial/01-cai-no-buraco/index.html`);
  expect(await pagina.evaluate(() => isSecureContext)).toBe(false);
  await expect(editor(pagina)).toBeVisible();
  await pagina.getByRole('button', { name: /^Meu progresso/ }).click();

  const baixar = async (rotulo: string, nome: string) => {
    const [arquivo] = await Promise.all([
      pagina.waitForEvent('download'),
      pagina.getByRole('dialog').getByRole('button', { name: rotulo }).click(),
    ]);
    // O Playwright aceita qualquer download. Sem ele, só chega o que não vem de `blob:http://`.
    expect([arquivo.url().split('/')[0], arquivo.suggestedFilename()]).toEqual(['blob:null', nome]);
    return readFileSync(await arquivo.path());
  };
  const jogo = await baixar('Baixar o meu jogo', 'meu-jogo.html');
  expect(jogo.toString()).toMatch(/^<!doctype html>[^]*===== excalibur [^]*-->\n$/);
  const projeto = unzipSync(await baixar('Baixar o projeto', 'meu-wumboss.zip'));
  expect(Object.keys(projeto)).toContain('meu-wumboss/package.json');
  await pagina.close();
});

import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { abrirOficina, acrescentar, botao, editor, jogo, verificar } from './aprendiz';
import { expect, test } from './apoio';

test.describe.configure({ mode: 'parallel' });

const PRIMEIRO = '01-cai-no-buraco';
const cena = (page: Page, name: string) =>
  expect(jogo(page).getByRole('img', { name })).toBeVisible();

async function conferirAcessibilidade(page: Page, parte: string) {
  // O quadro do jogo é isolado, e o que há nele é de quem aprende.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false, preload: false });
  const { violations } = await axe.include(parte).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

test('o capítulo 1, digitado nos lugares que o editor marca, com outro nome @longo', async ({
  page,
  site,
}) => {
  await abrirOficina(page, site, PRIMEIRO, false);
  // Sem esperar o compilador.
  const resultado = await verificar(page, 'falhou');
  await expect(botao(page, 'Verificar')).toHaveCount(1);
  await expect(resultado.locator('.ajuda:visible')).toHaveText([/Veja o passo 1/]);
  await conferirAcessibilidade(page, 'html');

  const { keyboard } = page;
  for (const quadro of await page.locator('.secao[data-passo] figure').all()) {
    await quadro.getByRole('button', { name: 'Mostrar no editor' }).click();
    await expect(page.locator('.guia')).toContainText(/mexa em (principal|meuNome).ts/);
    let acima = '';
    for (const grupo of await quadro.locator('.trecho > div').all()) {
      const textos = await grupo.locator('.linha').allTextContents();
      const linhas = textos.map((linha) => linha.trim().replace('Lia', 'Zé'));
      const papel = await grupo.getAttribute('class');
      if (papel === 'sai') {
        for (const linha of linhas.filter(Boolean)) {
          await page.locator('.marca-apague', { hasText: linha }).click();
          for (const tecla of ['End', 'Shift+Home', 'Backspace', 'Backspace'])
            await keyboard.press(tecla);
        }
        continue;
      }
      if (papel === 'entra') {
        await page.locator('.marca-abaixo', { hasText: acima }).click();
        await keyboard.press('End');
        await keyboard.type(`\n${linhas.join('\n')}`);
      }
      acima = linhas.findLast(Boolean) ?? acima;
    }
    await expect(quadro.getByRole('button', { name: '✓ Mostrar no editor' })).toBeVisible();
  }
  await expect(page.locator('.guia')).toContainText('já tem estas mudanças');
  await page.getByLabel('Automático').check();
  await cena(page, 'Zé caiu no buraco!');
  await acrescentar(page, "desenhar('ossos', 1, 1);");
  await cena(page, 'ossos');
  await expect(editor(page)).toBeFocused();
  await botao(page, 'Parar o jogo').click();

  await verificar(page, 'passou');
  await verificar(page, 'falhou', 'Conferir o desafio');
  await expect(page.getByText('Dica 2')).toBeHidden();
  await page.getByText('Dica 1').click();
  await expect(page.getByText('Dica 2')).toBeVisible();
  await expect(page.getByText('Dica 3')).toBeHidden();

  await page.getByRole('link', { name: 'Tutorial', exact: true }).click();
  await expect(page.locator('a[data-capitulo="1"]')).toContainText('Concluído');
  await page.getByRole('link', { name: 'Continuar de onde parei' }).click();
  await expect(page).toHaveURL(/02-/);
  await expect(editor(page)).toContainText('ossos');
  await page.getByLabel('Automático').check();
  await cena(page, 'Zé caiu no buraco!');
  await expect(botao(page, 'Começar de outro jeito')).toBeVisible();
});

test('erros de escrita, de tipo e de execução, e um laço sem fim, apontam a linha @longo', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await abrirOficina(page, site, PRIMEIRO);
  const [erros, falha] = [page.locator('.problemas'), page.locator('.falha')];
  const trocarALinha5 = async (codigo: string) => {
    await editor(page).press('ControlOrMeta+End');
    await page.keyboard.press('Shift+Home');
    await page.keyboard.insertText(codigo);
  };
  await cena(page, 'O palco vazio');

  await acrescentar(page, "const nome = 'Lia;");
  await expect(erros).toContainText('principal.ts, linha 5: Literal de cadeia');
  await expect(erros.locator('.ajuda')).toContainText('aspa');
  await cena(page, 'O palco vazio');
  // Um jogo animado gastaria processador pelo resto do teste.
  await botao(page, 'Parar o jogo').click();
  await expect(await verificar(page, 'falhou')).toContainText('corrigir um erro');

  await trocarALinha5("console.log('<b>oi</b>'); JSON.parse('{');");
  await expect(page.locator('[data-resultado]')).toHaveCount(0);
  await expect(falha.locator('.cartao-de-erro')).toContainText('principal.ts, linha 5');
  await expect(page.getByRole('log', { name: 'Console' })).toHaveText('<b>oi</b>');
  await expect(erros).toBeEmpty();
  await editor(page).press('ControlOrMeta+Home');
  await falha.getByRole('button', { name: 'linha 5' }).click();
  await expect(page.locator('.cm-activeLineGutter')).toHaveText('5');
  await conferirAcessibilidade(page, '#bancada');

  await trocarALinha5('while (true) {}');
  await expect(falha).toContainText(/linha 5.*laço/is);
  await page.reload();
  await expect(editor(page)).toContainText('while (true) {}');
  await expect(page.locator('.cartaz')).toContainText('este código travou');
  await trocarALinha5("desenhar('poco', 1, 1);");
  await page.keyboard.press('ControlOrMeta+s');
  await cena(page, 'poco');
  await expect(falha).toBeEmpty();

  await page.getByLabel('Automático').uncheck();
  await botao(page, 'Parar o jogo').click();
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type('\nescre');
  await page.getByRole('option', { name: 'escrever', exact: true }).click();
  await expect(page.locator('.cm-line').last()).toHaveText('escrever');
  await editor(page).getByText('montarPalco', { exact: true }).hover();
  await expect(page.locator('.balao')).toContainText(/montarPalco\(\): void\s*\p{Lu}/u);
});

test('o teclado: teclas mortas, AltGr, sair do editor, e os arquivos', async ({ page, site }) => {
  await abrirOficina(page, site, PRIMEIRO, false);
  const { keyboard } = page;
  await editor(page).press('ControlOrMeta+End');
  await keyboard.type("x(['Jo");
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.imeSetComposition', { text: '~', selectionStart: 1, selectionEnd: 1 });
  await keyboard.insertText('ã');
  // No Windows, o AltGr+Q de um ABNT2 chega como Ctrl+Alt+/, e não pode virar o atalho de comentar.
  const barra = { key: '/', code: 'KeyQ', windowsVirtualKeyCode: 81, modifiers: 3 };
  await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...barra });
  await keyboard.type('o');
  await expect(page.locator('.cm-line').last()).toHaveText("x(['João");

  await expect(page.getByText('Esc, depois Tab')).toBeVisible();
  await keyboard.press('Escape');
  await keyboard.press('Tab');
  await expect(page.locator('.pe button').first()).toBeFocused();
  await editor(page).press('F2');
  await expect(page.getByRole('main')).toBeFocused();

  const arquivos = page.getByRole('button', { name: 'Arquivos', exact: true });
  await arquivos.click();
  await botao(page, 'Novo arquivo').click();
  await page.getByLabel('Pastas e nome').fill('../fora.ts');
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('não serve');
  await page.getByLabel('Pastas e nome').fill('model/Dragao.ts');
  await keyboard.press('Enter');
  await keyboard.type('// fogo');
  await arquivos.click();
  await botao(page, 'Renomear o aberto').click();
  await page.getByLabel('Pastas e nome').fill('model/Dragoa.ts');
  await keyboard.press('Enter');
  await arquivos.click();
  await botao(page, 'Apagar o aberto').click();
  await expect(editor(page)).toContainText('montarPalco');
  await botao(page, 'Voltar atrás').click();
  await arquivos.click();
  await keyboard.type('// FOGO');
  await expect(page.locator('.arvore button')).toHaveText([/^Dragoa.ts/]);
  await keyboard.press('Enter');
  await expect(editor(page)).toHaveText('// fogo');
});

test('sem JavaScript e no papel, sobra só a lição', async ({ page, browser, site }) => {
  await abrirOficina(page, site, PRIMEIRO, false);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('button:visible, .cm-editor:visible')).toHaveCount(0);
  const altura = () => page.evaluate(() => document.documentElement.scrollHeight);
  expect(await altura()).toBeGreaterThan(5000);

  const semScript = await browser.newPage({ javaScriptEnabled: false });
  await semScript.goto(page.url());
  await expect(semScript.getByText('Dica 3')).toBeVisible();
  await expect(semScript.locator('#bancada')).toBeHidden();
  await semScript.close();
});

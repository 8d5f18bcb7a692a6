import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { abrirOficina, acrescentar, botao, baixar, editor, importar, jogo } from './aprendiz';
import { expect, test } from './apoio';

test.describe.configure({ mode: 'parallel' });

const PRIMEIRO = '01-cai-no-buraco';

test('recarregar no meio de uma palavra não perde nada, nem a volta da solução', async ({
  page,
  site,
}) => {
  await abrirOficina(page, site, PRIMEIRO, false);
  await botao(page, 'Ir ao passo 1').click();
  await botao(page, 'Próxima seção').click();
  await acrescentar(page, '// pela met');
  await page.reload();
  await expect(editor(page)).toContainText('// pela met');
  await expect(page.locator('.passos')).toContainText('Passo 2 de 5');

  await botao(page, 'Ver solução').click();
  await expect(page.getByRole('textbox', { name: 'O seu código' })).toContainText('// pela met');
  await expect(page.getByRole('textbox', { name: 'A solução' })).toContainText('caiu no buraco');
  await botao(page, 'Usar solução').click();
  await expect(editor(page)).toContainText('caiu no buraco');
  await page.reload();
  await botao(page, 'Recomeçar').click();
  await botao(page, 'Antes de usar a solução').click();
  await expect(editor(page)).toContainText('// pela met');

  await botao(page, 'Recomeçar').click();
  await botao(page, 'Só com o código do tutorial').click();
  await expect(editor(page)).not.toContainText('// pela met');
  await botao(page, 'Voltar atrás').click();
  await expect(editor(page)).toContainText('// pela met');
});

test('com o armazenamento bloqueado, a página avisa, e o arquivo abre em um perfil limpo @longo', async ({
  page,
  browser,
  site,
}, info) => {
  await page.addInitScript(() => {
    for (const nome of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, nome, {
        get() {
          throw new DOMException('Bloqueado.', 'SecurityError');
        },
      });
    }
  });
  await abrirOficina(page, site, PRIMEIRO);
  const aviso = page.locator('.avisos');
  await expect(aviso.getByRole('button', { name: 'Baixar o meu progresso' })).toBeVisible();
  await acrescentar(page, "desenhar('tocha', 2, 2);");
  await expect(jogo(page).getByRole('img', { name: 'tocha' })).toBeVisible();
  await botao(page, 'Parar o jogo').click();
  const aoSair = await page.evaluate(() => {
    const evento = document.createEvent('BeforeUnloadEvent');
    evento.initEvent('beforeunload', false, true);
    dispatchEvent(evento);
    return [evento.defaultPrevented, evento.returnValue];
  });
  // O Chrome 109 só pergunta se `returnValue` não é vazio.
  expect(aoSair).toEqual([true, 'true']);
  await page.getByRole('button', { name: 'Meu progresso', exact: true }).click();
  await page.getByLabel('O seu nome').fill('<b>Ana</b>');
  await page.keyboard.press('Escape');
  const arquivo = readFileSync(
    await baixar(page, 'Baixar o meu progresso', info.outputPath('p.json')),
  );

  const limpa = await browser.newPage();
  await abrirOficina(limpa, site, PRIMEIRO, false);
  await acrescentar(limpa, '// de outra pessoa');
  await botao(limpa, 'Meu progresso').click();
  await importar(limpa, arquivo.subarray(0, 40));
  await expect(limpa.getByRole('dialog').getByRole('alert')).not.toBeEmpty();
  await expect(editor(limpa)).toContainText('// de outra pessoa');
  await importar(limpa, arquivo, 'Escolher outro arquivo');
  await botao(limpa, 'É meu: guardar à parte').click();
  await expect(limpa.getByRole('dialog')).toContainText('<b>Ana</b> está aberto');
  await expect(editor(limpa)).toContainText("desenhar('tocha', 2, 2);");
  await limpa.reload();
  await expect(editor(limpa)).toContainText("desenhar('tocha', 2, 2);");
  await botao(limpa, 'Meu progresso').click();
  await expect(limpa.getByLabel('O seu nome')).toHaveValue('<b>Ana</b>');
  await limpa.close();
});

test('o jogo pega o teclado só com um clique, e se joga também no arquivo baixado', async ({
  page,
  site,
}, info) => {
  await abrirOficina(page, site, '02-primeiros-passos', false);
  await botao(page, 'Ver solução').click();
  await botao(page, 'Usar solução').click();
  await editor(page).press('ControlOrMeta+s');
  const heroi = (coluna: number) => ({ name: `heroi na coluna ${coluna},` });
  await expect(jogo(page).getByRole('img', heroi(4))).toBeVisible();
  await expect(editor(page)).toBeFocused();
  await jogo(page).getByRole('img').click();
  await expect(botao(page, 'O teclado está no jogo')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(jogo(page).getByRole('img', heroi(5))).toBeVisible();
  await page.keyboard.press('F5');
  await expect(jogo(page).getByRole('img', heroi(4))).toBeVisible();
  await expect(botao(page, 'O teclado está no jogo')).toBeVisible();
  await page.keyboard.press('Shift+Escape');
  await expect(botao(page, 'Clique no jogo')).toBeFocused();
  await botao(page, 'Parar o jogo').click();

  await botao(page, 'Meu progresso').click();
  const html = await baixar(page, 'Baixar o meu jogo', info.outputPath('jogo.html'));
  // Em um contexto à parte, porque o arquivo fica fora do site.
  const amiga = await page.context().browser()!.newPage({ offline: true });
  await amiga.goto(pathToFileURL(html).href);
  await expect(amiga.getByRole('img', heroi(4))).toBeVisible();
  await amiga.keyboard.press('ArrowLeft');
  await expect(amiga.getByRole('img', heroi(3))).toBeVisible();
  await amiga.close();
});

test('um arquivo sai, volta de uma planilha e, se falta, o jogo diz qual é', async ({
  page,
  site,
}, info) => {
  await abrirOficina(page, site, PRIMEIRO, false);
  await acrescentar(page, `${'\n'.repeat(60)}import sala from '../../data/sala.csv?raw';\n`);
  await page.keyboard.insertText('escrever(sala.trim(), 4, 4);');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.locator('.falha')).toContainText(/Não achei .*sala.csv/);
  // O aviso do compilador encolhe o editor, mas não cobre a linha que está sendo escrita.
  await page.keyboard.insertText(' naoExiste;');
  await expect(page.locator('.problemas')).toContainText('naoExiste');
  await expect(page.locator('.cm-line', { hasText: 'naoExiste' })).toBeInViewport();

  await botao(page, 'Arquivos').click();
  const [escolha] = await Promise.all([
    page.waitForEvent('filechooser'),
    botao(page, 'Trazer do computador').click(),
  ]);
  const buffer = Buffer.from('Salão\r\n', 'latin1');
  await escolha.setFiles({ name: 'sala.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Pastas e nome').fill('data/sala.csv');
  await page.keyboard.press('Enter');
  await expect(page.locator('.recado')).toContainText('data/sala.csv foi criado');
  await botao(page, 'Arquivos').click();
  const baixado = await baixar(page, 'Baixar o aberto', info.outputPath('sala.csv'));
  expect(readFileSync(baixado, 'utf8')).toBe('Salão\n');
});

import type { Page } from '@playwright/test';
import { expect, type Site } from './apoio';

/** Um botão pelo nome. Como em um script de quem ensina, o nome tem de servir a um botão só. */
export const botao = (page: Page, name: string) => page.getByRole('button', { name });
export const editor = (page: Page) => page.locator('.painel-de-codigo .cm-content');
export const jogo = (page: Page) => page.frameLocator('iframe[data-previa=atual]');

/** Abre um capítulo com dois cliques, sem rede. Sem `automatico`, o jogo só roda se alguém pedir. */
export async function abrirOficina(page: Page, site: Site, nome: string, automatico = true) {
  await page.context().setOffline(true);
  if (!automatico) {
    await page.addInitScript(() => {
      const gostos = { soLer: false, rodaSozinho: false, letra: 1, licao: 33, jogo: 30 };
      const gravar = () => localStorage.setItem('wumboss:tela-da-oficina', JSON.stringify(gostos));
      // Em file://, um localStorage tocado antes de a página existir às vezes não guarda nada.
      if (window === top) document.addEventListener('readystatechange', gravar, { once: true });
    });
  }
  await page.goto(`${site.arquivo}tutorial/${nome}/index.html`);
  await expect(editor(page)).toBeVisible();
}

export async function verificar(page: Page, esperado: 'passou' | 'falhou', nome = 'Verificar') {
  await page.locator('.conferencia button', { hasText: nome }).click();
  const resultado = page.locator('[data-resultado]');
  await resultado.waitFor();
  expect(await resultado.getAttribute('data-resultado'), await resultado.innerText()).toBe(
    esperado,
  );
  return resultado;
}

/** Escreve no fim do arquivo aberto, de uma vez. */
export async function acrescentar(page: Page, texto: string) {
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.insertText(texto);
}

/** Aperta um botão que baixa um arquivo, e devolve onde ele ficou. */
export async function baixar(page: Page, nome: string, destino: string) {
  const [arquivo] = await Promise.all([page.waitForEvent('download'), botao(page, nome).click()]);
  await arquivo.saveAs(destino);
  return destino;
}

/** Aperta um botão que pede um arquivo de progresso, e entrega este: o conteúdo, ou o caminho. */
export async function importar(page: Page, arquivo: Buffer | string, nome = 'Abrir um progresso') {
  const [escolha] = await Promise.all([
    page.waitForEvent('filechooser'),
    botao(page, nome).last().click(),
  ]);
  const tipo = { name: 'progresso.json', mimeType: 'application/json' };
  await escolha.setFiles(typeof arquivo === 'string' ? arquivo : { ...tipo, buffer: arquivo });
}

/**
 * Faz o que os quadros da página mandam, só com o que está desenhado neles: aperta os botões, copia
 * o texto do editor e o cola de volta, mudado. Corre dentro da página, porque são centenas de quadros.
 */
export async function seguirOsQuadros(page: Page) {
  await page.evaluate(() => {
    const campo = document.querySelector('.painel-de-codigo .cm-content')!;
    const comTudo = (tipo: 'copy' | 'paste', texto = '') => {
      const comando = /Mac/.test(navigator.platform) ? { metaKey: true } : { ctrlKey: true };
      campo.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', ...comando }));
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', texto);
      campo.dispatchEvent(new ClipboardEvent(tipo, { clipboardData }));
      return clipboardData.getData('text/plain');
    };
    const juntar = (dentro: Element, seletor: string) =>
      [...dentro.querySelectorAll(seletor)].map((linha) => linha.textContent).join('');

    for (const parte of document.querySelectorAll(
      '.secao[data-passo] :is(figure[data-passo], .comando)',
    )) {
      const tecla = parte.querySelector<HTMLElement>('.tecla')!;
      if (parte.matches('.comando') && !tecla.textContent.includes('prontos')) continue;
      tecla.click();
      if (!parte.querySelector('.linha')) continue;

      const trechos = [...parte.querySelectorAll('.trecho')];
      let texto = trechos.length > 0 ? `\n${comTudo('copy')}` : `\n${juntar(parte, '.linha')}`;
      for (const trecho of trechos) {
        const lados = texto.split(`\n${juntar(trecho, ':is(.fica, .sai) .linha')}`);
        if (lados.length !== 2) throw new Error(`Este trecho não cabe: ${trecho.textContent}`);
        texto = lados.join(`\n${juntar(trecho, ':is(.fica, .entra) .linha')}`);
      }
      comTudo('paste', texto.slice(1));
    }
  });
}

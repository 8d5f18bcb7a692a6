import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './apoio';
import { editor, jogo } from './aprendiz';

const CLASSE = 'model/wumboss/entidades/inimigos/BichoDeTeste.ts';
const SPRITE = 'data/sprites/wumboss/bicho-de-teste.txt';
/** O `i` da paleta, que o rascunho do inimigo não tem. */
const ROSA = '247,148,180,255';

test('cria um inimigo, pinta-o, vence-o, reencontra-o e baixa os arquivos', async ({
  page,
  site,
}) => {
  const botao = (name: string) => page.getByRole('button', { name, exact: true });
  const baixar = async (nome: string) => {
    const [baixado] = await Promise.all([page.waitForEvent('download'), botao(nome).click()]);
    return readFileSync(await baixado.path());
  };
  await page.context().setOffline(true);
  await page.goto(`${site.arquivo}criar/index.html`);
  await page.getByLabel('Nome').fill('Orc');
  await botao('Criar').click();
  await expect(page.getByText('O jogo já usa o nome')).toBeVisible();
  await page.getByLabel('Nome').fill('Bicho de teste');
  await botao('Criar').click();
  await expect(editor(page)).toContainText('class BichoDeTeste extends Inimigo');

  await page.getByRole('radio', { name: 'Desenho' }).check();
  await page.getByRole('radio', { name: 'rosa' }).check();
  const prancheta = page.getByRole('application', { name: 'Desenho' });
  await prancheta.press('Shift+ArrowLeft');
  await botao('Desfazer').click();
  // O pixel rosa vem por último: a rodada que o mostra não dá lugar a outra no meio da luta.
  await prancheta.click({ position: { x: 190, y: 190 } });
  const pixelsDoJogo = () =>
    jogo(page)
      .locator('#status img')
      .evaluateAll((figuras: HTMLImageElement[]) =>
        figuras.map((figura) => {
          const pincel = new OffscreenCanvas(16, 16).getContext('2d')!;
          pincel.drawImage(figura, 0, 0, 16, 16);
          return pincel.getImageData(7, 7, 1, 1).data.join();
        }),
      )
      .catch(() => []);
  await expect.poll(pixelsDoJogo, { timeout: 120_000 }).toContain(ROSA);

  await page.locator('.teclas-do-jogo').click();
  const partida = jogo(page).locator('[data-turno]');
  for (let turno = 1; (await partida.getAttribute('data-situacao')) === 'jogando'; turno++) {
    await page.keyboard.press('ArrowRight');
    await expect(partida).toHaveAttribute('data-turno', String(turno));
  }
  await expect(partida).toHaveAttribute('data-situacao', 'vitoria');

  const inspetor = page.getByRole('region', { name: 'Inspetor' });
  const evento = (tipo: string) => inspetor.locator(`tr:has(.evento:text-is("${tipo}"))`);
  await expect(evento('morreu')).toContainText(
    /criatura: BichoDeTeste.*Combate.*PainelDeMensagens/,
  );
  await expect(evento('morreu')).not.toContainText('PainelDeStatus');
  await expect(evento('mudou')).toContainText('PainelDeStatus');
  await inspetor.getByRole('button', { name: 'mover leste' }).last().click();
  await expect(inspetor).toContainText(
    /Teclado enviou "mover leste".*verbo: "mover".*BichoDeTeste\.agir/s,
  );
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false, preload: false });
  expect((await axe.analyze()).violations).toEqual([]);

  const html = (await baixar('Baixar o jogo')).toString();
  expect([html.includes(CLASSE), html.includes('Escuta')]).toEqual([true, false]);
  expect(html).toMatch(/<!--\nLICENÇAS[^]*===== excalibur /);

  await page.reload();
  await expect(editor(page)).toContainText('class BichoDeTeste');
  const zip = unzipSync(await baixar('Baixar os arquivos'));
  expect(Object.keys(zip).sort()).toEqual([SPRITE, CLASSE, 'test/entidades/BichoDeTeste.test.ts']);
  expect(
    strFromU8(zip[SPRITE]!)
      .match(/^[\w.]{16}$/gm)
      ?.join('')
      .match(/i/g),
  ).toHaveLength(1);
});

test('cria uma ação, um habitante e um herói, joga com eles e roda os testes', async ({
  page,
  site,
}) => {
  const botao = (name: string) => page.getByRole('button', { name, exact: true });
  const criar = async (tipo: string, nome: string) => {
    await page.getByRole('radio', { name: tipo }).check();
    await page.getByLabel('Nome').fill(nome);
    await botao('Criar').click();
  };
  const resultado = page.getByRole('status', { name: 'Resultado do teste' });
  const inspetor = page.getByRole('region', { name: 'Inspetor' });
  const teclar = async (...teclas: string[]) => {
    await page.locator('[data-estado=rodando] .teclas-do-jogo').click();
    for (const tecla of teclas) await page.keyboard.press(tecla);
  };
  await page.context().setOffline(true);
  await page.goto(`${site.arquivo}criar/index.html`);

  await criar('Ação', 'Dar salto');
  await expect(jogo(page).locator('body')).toContainText('aperte J', { timeout: 120_000 });
  await expect(page.getByRole('radio', { name: 'Desenho' })).toBeHidden();
  await teclar('j', 'ArrowRight');
  await expect(inspetor).toContainText(/DarSalto\.executar.*para: \(4, 3\)/s);
  await teclar('z');
  await expect(jogo(page).locator('[data-turno]')).toHaveAttribute('data-turno', '0');

  await page.getByRole('radio', { name: 'Teste' }).check();
  await editor(page).press('Control+End');
  await page.keyboard.insertText("it('é meu', () => expect(comecar().jogo.turno).toBe(7));");
  await page.keyboard.press('Control+Enter');
  await expect(resultado).toContainText(
    /2 de 3.*✗ é meu.*Esperava 7, mas veio 0.*DarSalto\.test\.ts, linha.*✓ passa por cima/s,
    { timeout: 120_000 },
  );
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false, preload: false });
  expect((await axe.analyze()).violations).toEqual([]);

  await botao('Nova criação').click();
  await criar('Habitante', 'Dona de teste');
  await expect(jogo(page).locator('body')).not.toContainText('aperte J');
  await teclar('ArrowRight', '1');
  await expect(inspetor).toContainText(/CaixaDeFala enviou "responder 1".*item: Espada/s);

  await botao('Nova criação').click();
  await criar('Herói', 'Moça de teste');
  await expect(jogo(page).locator('#status')).toContainText('8/8');
  await botao('Testar Moça de teste').click();
  await expect(resultado).toContainText('Tudo certo: 2 de 2');

  await page.reload();
  const [baixado] = await Promise.all([
    page.waitForEvent('download'),
    botao('Baixar os arquivos').click(),
  ]);
  const zip = unzipSync(readFileSync(await baixado.path()));
  expect(Object.keys(zip)).toHaveLength(8);
  expect(strFromU8(zip['test/acoes/DarSalto.test.ts']!)).toContain('é meu');
});

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './apoio';
import { cartao, entrar, escolher, revelar } from './jogador';

test('as teclas se trocam, aparecem em toda parte e ficam guardadas', async ({ page, site }) => {
  const { keyboard: teclado } = page;
  const recado = page.locator('dialog').getByRole('status');
  const turno = page.locator('[data-turno]');
  const cdp = await page.context().newCDPSession(page);
  /** Uma tecla de um teclado ABNT2, que o Playwright não conhece. */
  const abnt = (code: string, key: string) =>
    cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key });
  const apertar = (nome: string) =>
    page
      .locator('dialog button', { hasText: new RegExp(nome) })
      .first()
      .press('Enter');
  const pedir = async (nome: string) => (await revelar(page, nome, apertar)).press('Enter');
  const teclar = async (teclas: string) => {
    for (const tecla of teclas.split(' ')) await teclado.press(tecla);
  };

  await page.setViewportSize({ width: 720, height: 480 });
  await entrar(page, site.http, 'semente=abc');
  await teclar('Escape');
  await pedir('Teclas');

  await pedir('Esperar: Espaço');
  await expect(page.locator('dialog [role=application]')).toBeFocused();
  await teclar('Control+b');
  await expect(recado).toContainText('é do navegador');
  const { violations } = await new AxeBuilder({ page }).include('dialog').setLegacyMode().analyze();
  expect(violations).toEqual([]);
  for (const saida of ['Escape', 'Tab', 'Shift+Tab']) {
    await teclar(saida);
    await expect(recado).toHaveText('Nada mudou.');
    await pedir('Esperar: Espaço');
  }
  await abnt('Semicolon', 'ç');
  await expect(page.getByRole('button', { name: 'Esperar: Ç' })).toBeFocused();
  await pedir('Digitar um comando');
  await abnt('Quote', 'Dead');
  await pedir('Usar o item 1');
  await teclar('z');
  await expect(recado).toContainText('Era de “Desfazer”, que ficou com 1');

  await teclar('Escape');
  await pedir('Como jogar');
  await expect(cartao(page, 'historia')).toContainText(/Z23Usar um item.*ÇEsperar.*~Digitar/);
  await teclar('Escape Escape Space');
  await abnt('Semicolon', 'ç');
  await expect(turno).toHaveAttribute('data-turno', '1');
  await teclar('1');
  await expect(turno).toHaveAttribute('data-turno', '0');
  await expect(page.locator('[data-comando=esperar]')).toHaveAttribute('title', 'Esperar (Ç)');
  await expect(page.locator('#itens kbd, .para-entrar')).toHaveText(['Z', '~']);

  // Cada jogo tem as suas, e duas pessoas não ficam com a mesma.
  await page.evaluate(() => (location.hash = 'jogo=espaco&semente=a&rival=pessoa'));
  await cartao(page, 'regras').waitFor();
  await teclar('Enter Escape');
  await pedir('Teclas');
  await pedir('Jogador 1: atirar: Espaço');
  await teclar('ShiftRight');
  await expect(recado).toContainText('Era de “Jogador 2: atirar”, que ficou com Espaço');
  await teclar('Escape');
  await pedir('Como jogar');
  await expect(page.locator('.teclas')).toContainText(['Shift dir. ou Shift', 'Enter ou Espaço']);

  await page.evaluate(() => (location.hash = 'jogo=wumboss'));
  await page.reload();
  await pedir('Teclas');
  await expect(cartao(page, 'teclas')).toContainText('Esperar: Ç');
  await escolher(page, 'Restaurar');
  await expect(cartao(page, 'teclas')).toContainText('Esperar: Espaço');
});

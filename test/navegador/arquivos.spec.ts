import { expect, test } from './apoio';
import { cartao, soltarArquivo } from './jogador';

test('a estante acha o jogo de uma planilha, explica um engano e mostra os nomes como texto', async ({
  page,
  site,
}) => {
  const marcado = '<img src=x onerror=alert(1)>';
  const irParaAEstante = async () => {
    await page.evaluate(() => (location.hash = ''));
    await expect(page.locator('body')).toHaveAttribute('data-tela', 'estante');
  };
  await page.goto(`${site.http}jogar/index.html`);
  await irParaAEstante();

  await soltarArquivo(page, `${marcado}.xlsx`, 'PK\x03\x04');
  await expect(cartao(page, 'aviso')).toContainText(`${marcado}.xlsx, linha 1`);
  await expect(cartao(page, 'aviso')).toContainText('escolha o tipo CSV');
  await page.keyboard.press('Escape');

  await soltarArquivo(
    page,
    'a.csv',
    'sep=;\r\nMeu labirinto\r\n#;#;#;#;#\r\n#;G;#;;#\r\n#;.;;;#\r\n#;#;#;#;#',
  );
  await expect(page).toHaveURL(/jogo=pacgo/);
  await expect(page.locator('[data-situacao]')).toHaveAttribute('data-situacao', 'jogando');

  await irParaAEstante();
  await soltarArquivo(page, 'b.txt', `${marcado}\nP\tP\tP\nP\t@\tP\nP\tP\tP`);
  await expect(page).toHaveURL(/jogo=wumboss/);
  await expect(page.locator('body')).toContainText(marcado);

  await page.evaluate(() => (location.hash = `#jogo=wumboss&semente=${'a'.repeat(100_000)}`));
  await expect(cartao(page, 'aviso')).toContainText('comprido demais');
});

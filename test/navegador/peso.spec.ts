import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { baixados, MAIOR_PESO, pesar } from '../desempenho/pesar';
import { expect, PASTA_DO_SITE, test } from './apoio';

const PAGINA = pathToFileURL(join(PASTA_DO_SITE, 'jogar', 'index.html')).href;
const SOB_MEDIDA = ['wumboss', 'cobrinha', 'pacgo', 'ervas', 'espaco', 'decodificarTexto'];

test('em file://, a página só baixa o jogo pedido, e não passa do teto de peso', async ({
  page,
}) => {
  for (const jogo of ['wumboss', 'espaco']) {
    const arquivos = await baixados(page, `${PAGINA}#jogo=${jogo}&semente=abc`);
    const nomes = arquivos.map((arquivo) => basename(arquivo).split('-')[0]);
    expect(nomes.filter((nome) => SOB_MEDIDA.includes(nome))).toEqual([jogo]);
    expect(pesar(arquivos), 'A página não foi construída.').toBeGreaterThan(100_000);
    expect(pesar(arquivos), 'Veja "peso", em docs/desempenho.md.').toBeLessThanOrEqual(MAIOR_PESO);
  }
});

test('se o script de um jogo não chega, a página diz o que fazer', async ({
  page,
  site,
  problemas,
}) => {
  await page.route('**/cobrinha-*.js', (rota) => rota.abort());
  await page.goto(`${site.http}jogar/index.html#jogo=cobrinha`);
  await expect(page.getByRole('alert')).toContainText('Uma parte do jogo não chegou');
  await expect.poll(() => problemas.join()).toContain('Uma parte do jogo não chegou');
  problemas.length = 0;
});

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gravar, ler } from '../../ferramentas/sistema/arquivos';
import { naBancada } from '../../ferramentas/capitulos/bancada';
import { lerCapitulos } from '../../ferramentas/capitulos/lerCapitulos';
import { jogarResultado } from '../../ferramentas/site/tutorial/resultado';
import { expect, test } from './apoio';

const CLI = resolve(process.env.WUMBOSS_DIST ?? 'dist', 'cli', 'wumboss.js');
const capitulos = lerCapitulos();
const node = (cwd: string, ...argumentos: string[]) =>
  spawnSync(process.execPath, argumentos, { cwd, encoding: 'utf8' });

test('wumboss oficina escreve o começo de um capítulo, e nunca troca um arquivo', () =>
  naBancada(new Map(), (cwd) => {
    const ultimo = capitulos.at(-1)!;
    const oficina = (...opcoes: string[]) => node(cwd, CLI, 'oficina', 'lição 1', ...opcoes);
    expect(oficina('--capitulo', '99').status).toBe(2);
    expect(existsSync(join(cwd, 'lição 1'))).toBe(false);

    expect(oficina('--capitulo', String(ultimo.numero)).status).toBe(0);
    for (const [arquivo, texto] of ultimo.inicio) expect(ler(cwd, 'lição 1', arquivo)).toBe(texto);

    const meu = join(cwd, 'lição 1', 'src/navegador/principal.ts');
    gravar(meu, '// meu');
    expect(oficina()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Não copiei nada'),
    });
    expect(ler(meu)).toBe('// meu');
  }));

test('npm run levar faz um arquivo só, que se joga sem rede @longo', ({ browser }) =>
  naBancada(new Map(), async (cwd) => {
    const capitulo = capitulos.findLast(({ numero }) => numero <= 8)!;
    node(cwd, CLI, 'oficina', '.', '--capitulo', String(capitulo.numero));
    for (const [arquivo, texto] of capitulo.fim) gravar(join(cwd, arquivo), texto);
    expect(node(cwd, 'apoio/iniciar.js', 'levar').stdout).toContain('meu-jogo.html');

    expect(ler(cwd, 'meu-jogo.html')).toMatch(
      /===== excalibur .*\n[^]*Redistribution and use[^]*-->\n$/,
    );

    // Sozinho em outra pasta, como no computador de quem o recebe.
    const presente = join(cwd, 'presente', 'jogo.html');
    gravar(presente, ler(cwd, 'meu-jogo.html'));
    const pagina = await browser.newPage({ offline: true });
    await expect(
      jogarResultado(capitulo, pagina, pathToFileURL(presente).href),
    ).resolves.toBeUndefined();
    await pagina.close();
  }));

test('a busca acha no tutorial e no manual, com ou sem acentos', async ({ page, site }) => {
  await page.goto(`${site.arquivo}index.html`);
  await page.getByRole('link', { name: 'Buscar' }).click();
  const achados = page.locator('#resultados a');

  await page.getByRole('searchbox').fill('<b>xyzzy');
  await expect(page.getByRole('status')).toContainText('nenhum com “xyzzy”');
  await page.getByRole('searchbox').fill('xyzzy');
  await expect(page.getByRole('status')).toContainText('Nada encontrado');
  await page.getByRole('searchbox').fill('ATRIBUICAO');
  await expect(achados.filter({ hasText: 'Caí no buraco!' }).first()).toBeVisible();
  await expect(page.locator('mark').first()).toHaveText(/atribuição/i);

  await page.getByRole('searchbox').fill('família erros');
  await achados.filter({ hasText: 'Arquitetura' }).first().click();
  await expect(page.getByRole('heading', { name: 'A família de erros' })).toBeInViewport();
});

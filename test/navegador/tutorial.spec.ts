import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { gravar } from '../../ferramentas/sistema/arquivos';
import { naBancada } from '../../ferramentas/capitulos/bancada';
import { temCodigo } from '../../ferramentas/capitulos/Capitulo';
import { lerCapitulos } from '../../ferramentas/capitulos/lerCapitulos';
import { jogarResultado } from '../../ferramentas/site/tutorial/resultado';
import { MEU_NOME } from '../../ferramentas/capitulos/soDela';
import { expect, foraDosMarcos, test } from './apoio';

test.use({ reducedMotion: 'no-preference' });

test.describe.configure({ mode: 'parallel' });

const capitulos = lerCapitulos();
const primeiro = capitulos.find(({ numero }) => numero === 1)!;
const PAGINA = `tutorial/${primeiro.nome}/index.html`;
const PRINCIPAL = 'src/navegador/principal.ts';

for (const capitulo of capitulos.filter(temCodigo)) {
  test(`o fim do capítulo ${capitulo.nome} abre e mostra a sua novidade ${foraDosMarcos(capitulo)}`, async ({
    page,
    site,
  }) => {
    const endereco = `${site.arquivo}tutorial/${capitulo.nome}/resultado/index.html`;
    await expect(jogarResultado(capitulo, page, endereco)).resolves.toBeUndefined();
  });
}

test('um capítulo que não abre é acusado pelo nome e pelo passo', async ({ page, problemas }) => {
  const quebrado = 'data:text/html,<script>naoExiste()</script>';
  await expect(jogarResultado(primeiro, page, quebrado)).rejects.toThrow(
    /01-cai-no-buraco, passo 5-historia.*naoExiste/,
  );
  problemas.length = 0;
});

test('a página do capítulo copia o código, esconde a solução e roda o resultado', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(site.http + PAGINA);
  await page.locator('.passo').first().getByRole('button', { name: 'Copiar' }).click();
  await expect(page.getByRole('button', { name: 'Copiado!' })).toBeVisible();
  const copiado = await page.evaluate(() => navigator.clipboard.readText());
  expect(copiado.trim()).toBe("desenhar('heroi', 4, 4);");

  const solucao = page.locator('details', { hasText: 'Uma solução' });
  await expect(solucao.locator('.passo')).toBeHidden();
  await solucao.locator('summary').click();
  await expect(solucao.locator('.passo')).toBeVisible();

  await page.getByRole('link', { name: 'Rodar o resultado' }).click();
  await expect(
    page.frameLocator('.resultado iframe').getByRole('img', { name: 'Lia caiu' }),
  ).toBeVisible();
});

test('o projeto baixado acompanha cada passo salvo, e explica um erro @longo', async ({
  page,
  site,
  browser,
}) => {
  await page.goto(site.http + PAGINA);
  await page.getByText('Usa o seu próprio editor?').click();
  await page.getByText('Chegou agora').click();
  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Baixar o projeto inicial' }).click(),
  ]);
  const arquivos = Object.entries(unzipSync(readFileSync(await zip.path()))).map(
    ([nome, dados]) => [nome.replace('meu-wumboss/', ''), strFromU8(dados)] as const,
  );

  await naBancada(new Map(arquivos), async (cwd) => {
    const servidor = spawn(process.execPath, ['apoio/iniciar.js', 'jogo'], { cwd });
    const fim = once(servidor, 'exit');
    let saida = '';
    for (const fluxo of [servidor.stdout, servidor.stderr]) fluxo.on('data', (t) => (saida += t));
    // Em um contexto à parte, porque este servidor fica fora do site.
    const jogo = await browser.newPage();
    const salvar = (codigo: string) => gravar(join(cwd, PRINCIPAL), codigo);
    const ver = (name: string) => expect(jogo.getByRole('img', { name })).toBeVisible();
    try {
      await expect.poll(() => saida).toContain('O jogo está ligado');
      await jogo.goto(/http:\S+/.exec(saida)![0]);
      await ver('O palco vazio');
      salvar(primeiro.passos[0]!.depois.get(PRINCIPAL)!);
      await ver('heroi na coluna 4, linha 4');

      const pronto = primeiro.fim.get(PRINCIPAL)!;
      gravar(join(cwd, MEU_NOME), "export const nome = 'Lia;");
      salvar(pronto);
      await expect(jogo.getByRole('alert')).toContainText('meuNome.ts, linha 1: Literal de cadeia');
      gravar(join(cwd, MEU_NOME), "export const nome = 'Conceição';");
      await ver('Conceição caiu no buraco!');
      salvar(`${pronto}throw new Error('Tropecei.');\n`);
      await expect(jogo.getByRole('alert')).toContainText(/Tropecei.\s+Aconteceu em principal.ts/);
      salvar(`${pronto}const cedo = () => tarde;\ncedo();\nconst tarde = 1;\n`);
      await expect(jogo.getByRole('alert')).toContainText('usado antes da linha que o cria');
    } finally {
      await jogo.close();
      servidor.kill();
      await fim;
    }
  });
});

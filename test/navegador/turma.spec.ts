import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import Papa from 'papaparse';
import { ler, RAIZ } from '../../ferramentas/sistema/arquivos';
import { expect, test } from './apoio';

const DOURADO = JSON.parse(ler(RAIZ, 'test/ferramentas/progresso/progresso-v1.json'));
const soOPrimeiro = { 1: DOURADO.capitulos[1] };

function arquivo(name: string, conteudo: string | object) {
  const texto =
    typeof conteudo === 'string' ? conteudo : JSON.stringify({ ...DOURADO, ...conteudo });
  return { name, mimeType: 'application/json', buffer: Buffer.from(texto) };
}

test.use({ timezoneId: 'America/Sao_Paulo' });

test('a página da turma junta os arquivos, ordena e dá a planilha', async ({ page, site }) => {
  await page.goto(`${site.arquivo}index.html`);
  await page.getByRole('link', { name: 'Acompanhar a turma' }).click();
  const escolha = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Escolher arquivos' }).press('Enter');
  await (
    await escolha
  ).setFiles([
    arquivo('ontem.json', { nome: '', data: '2026-03-09T13:00:00Z', capitulos: soOPrimeiro }),
    arquivo('hoje.json', {}),
    arquivo('<i>cortado.json', JSON.stringify(DOURADO).slice(0, 200)),
    arquivo('velho.json', { data: '2026-03-09T14:00:00Z', capitulos: soOPrimeiro }),
    arquivo('formula.json', { id: 'b', nome: '=1+1', capitulos: soOPrimeiro }),
    arquivo('marca.json', { id: 'c', nome: '<b>Zé; "o Bravo"', capitulos: {} }),
  ]);
  const relato = page.getByRole('status');
  await expect(relato).toContainText('Li 5 de 6 arquivos. Repetidos: 2');
  await expect(relato).toContainText('<i>cortado.json: Este arquivo está incompleto');
  const nomes = page.locator('tbody strong');
  await expect(nomes).toHaveText(['<b>Zé; "o Bravo"', '=1+1', "Conceição d'Ávila"]);
  await expect(page.getByRole('row').last()).toContainText(
    /hoje\.json.*2\. Primeiros passos2 de 5.*10\/03\/2026 11:30/,
  );

  const soltos = [{ id: 'd', nome: "conceicao d'avila" }, { nome: 'Édson' }].map((um) =>
    JSON.stringify({ ...DOURADO, ...um }),
  );
  await page.evaluate((textos) => {
    const dataTransfer = new DataTransfer();
    for (const texto of textos) dataTransfer.items.add(new File([texto], 'solto.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, soltos);
  await expect(page.getByRole('heading', { name: '5 pessoas' })).toBeVisible();
  await expect(page.getByText('Há outro progresso com este nome')).toBeVisible();
  await expect(page.getByText('Partiu do mesmo progresso que Édson')).toBeVisible();

  const porCapitulo = page.getByRole('button', { name: 'Está no capítulo' });
  await porCapitulo.press('Enter');
  await porCapitulo.press('Enter');
  await expect(nomes).toHaveText([/^conc/i, /^conc/i, 'Édson', '=1+1', /^<b>/]);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
  expect((await axe.include('main').analyze()).violations).toEqual([]);

  const baixado = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Baixar planilha' }).click();
  const csv = readFileSync(await (await baixado).path(), 'utf8');
  expect(csv).toMatch(/^\uFEFFNome;Capítulo atual;.*\r\n/);
  const { data } = Papa.parse(csv, { delimiter: ';', header: true, skipEmptyLines: true });
  expect(data.slice(3)).toMatchObject([
    {
      ...{ Nome: "'=1+1", 'Capítulo atual': '1', 'Verificações que passam': '4' },
      ...{ 'Última atividade': '10/03/2026 11:30', 'Capítulo 1': 'concluído', 'Capítulo 2': '' },
    },
    { Nome: '<b>Zé; "o Bravo"', 'Capítulo atual': '' },
  ]);
});

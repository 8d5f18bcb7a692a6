import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ler, RAIZ } from '../../ferramentas/sistema/arquivos';
import { opcoesDoNavegador } from '../../ferramentas/sistema/navegador';
import { temCodigo } from '../../ferramentas/capitulos/Capitulo';
import { lerCapitulos } from '../../ferramentas/capitulos/lerCapitulos';
import { Navegador, seguir } from '../ferramentas/progresso/apoio';
import { abrirOficina, acrescentar, baixar, botao, editor, importar, jogo } from './aprendiz';
import { expect, test } from './apoio';

test.describe.configure({ mode: 'parallel' });

const PRIMEIRO = '01-cai-no-buraco';
const cracha = (page: Page) => page.locator('.cracha');
const nomeDoMapa = (page: Page) => page.locator('#aba-mapas').getByLabel('Nome', { exact: true });

async function escreverNome(page: Page, nome: string) {
  await cracha(page).click();
  await page.getByLabel('O seu nome').fill(nome);
  await page.keyboard.press('Enter');
}

async function levar(page: Page, destino: string) {
  await botao(page, 'Meu progresso').click();
  const arquivo = readFileSync(await baixar(page, 'Baixar o meu progresso', destino));
  await page.keyboard.press('Escape');
  return arquivo;
}

test('um computador guarda 40 pessoas que fizeram o curso inteiro @longo', async ({
  playwright,
  site,
}, info) => {
  const capitulos = lerCapitulos().filter(temCodigo);
  const aba = await new Navegador({ molde: new Map(), capitulos }).aba();
  for (const { numero } of capitulos) seguir(aba.abrir(numero), (texto) => `${texto}// FULANA\n`);
  aba.renomear('FULANA');
  const modelo = aba.exportar().conteudo as string;
  expect(modelo.length).toBeGreaterThan(2_000_000);
  const turma = Array.from({ length: 40 }, (_, i) => `Pessoa ${10 + i}`);
  const textoDe = (nome: string) => modelo.replaceAll('FULANA', nome).replace(aba.caderno.id, nome);

  // Um perfil em disco, como o de verdade: o de um teste comum só existe na memória.
  const ligar = async () => {
    const perfil = info.outputPath('perfil');
    const computador = await playwright.chromium.launchPersistentContext(
      perfil,
      opcoesDoNavegador(),
    );
    const page = await computador.newPage();
    await page.goto(`${site.arquivo}tutorial/index.html`);
    return page;
  };
  const manha = await ligar();
  for (const nome of turma) {
    writeFileSync(info.outputPath('dela.json'), textoDe(nome));
    await importar(manha, info.outputPath('dela.json'));
    await botao(manha, 'É meu: continuar').click();
    await manha.getByRole('button', { name: 'Continuar', exact: true }).click();
  }
  await expect(manha.locator('.avisos')).toBeEmpty();
  await manha.context().close();

  const tarde = await ligar();
  await cracha(tarde).click();
  await expect(botao(tarde, 'Continuar como')).toHaveCount(39);
  for (const nome of ['Pessoa 10', 'Pessoa 30']) {
    await botao(tarde, `Continuar como ${nome}`).click();
    await expect(tarde.locator('.selo.concluido')).toHaveCount(capitulos.length);
    const arquivo = await levar(tarde, info.outputPath('p.json'));
    expect(arquivo.toString().split(nome).length).toBe(textoDe(nome).split(nome).length);
    await cracha(tarde).click();
  }
  await tarde.context().close();
});

test('as últimas teclas sobrevivem a fechar, a sair e a travar a página', async ({
  context,
  site,
}) => {
  const abrir = async () => {
    const page = await context.newPage();
    await abrirOficina(page, site, PRIMEIRO, false);
    // Assim nenhuma gravação do caderno chega ao fim, como se a página sempre saísse antes.
    await page.evaluate(() => {
      IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    });
    return page;
  };
  const primeira = await abrir();
  await acrescentar(primeira, '// fechou');
  await primeira.close();

  const segunda = await abrir();
  await acrescentar(segunda, ', saiu');
  await segunda.goto(`${site.arquivo}tutorial/index.html`);
  await expect(segunda.locator('.selo')).toHaveText('Começado');
  await segunda.close();

  const terceira = await abrir();
  await acrescentar(terceira, ' e travou');
  await terceira.evaluate('void setTimeout(() => { for (;;); })');
  await terceira.close();
  await expect(editor(await abrir())).toContainText('// fechou, saiu e travou');
});

test('duas pessoas dividem um computador, e uma traz o que fez em casa @longo', async ({
  page,
  context,
  browser,
  site,
}, info) => {
  await abrirOficina(page, site, PRIMEIRO);
  await escreverNome(page, 'Ana');
  await acrescentar(page, "desenhar('tocha', 2, 2);");
  await expect(jogo(page).getByRole('img', { name: 'tocha' })).toBeVisible();
  const daEscola = await levar(page, info.outputPath('escola.json'));

  const outra = await context.newPage();
  await abrirOficina(outra, site, PRIMEIRO);
  await expect(jogo(outra).getByRole('img', { name: 'tocha' })).toBeVisible();
  await outra.goto(`${site.arquivo}criar/index.html#aba=mapas`);
  await nomeDoMapa(outra).fill('Horta da Ana');
  await escreverNome(outra, 'Bia');
  await botao(outra, 'Sou outra pessoa').click();
  await expect(cracha(outra)).toHaveText('Bia');
  await expect(nomeDoMapa(outra)).toHaveValue('Sem nome');
  await acrescentar(page, ' // na escola');
  await page.reload();
  await expect(cracha(page)).toHaveText('Ana');

  const casa = await browser.newPage();
  await casa.goto(`${site.arquivo}tutorial/index.html`);
  await importar(casa, daEscola);
  await botao(casa, 'É meu: continuar').click();
  await expect(casa.getByRole('dialog')).toContainText('Capítulo 1.');
  await abrirOficina(casa, site, PRIMEIRO, false);
  await acrescentar(casa, ' // em casa');
  await casa.goto(`${site.arquivo}criar/index.html#aba=mapas`);
  await nomeDoMapa(casa).fill('Poço');
  const deCasa = await levar(casa, info.outputPath('casa.json'));
  await casa.close();

  await botao(page, 'Meu progresso').click();
  await importar(page, deCasa);
  await expect(page.getByRole('dialog')).toContainText(/Mapa: Poço.*mudou nos dois computadores/);
  await page.keyboard.press('Escape');
  await expect(editor(page)).toContainText('// em casa');
  await botao(page, 'Recomeçar').click();
  await botao(page, 'A outra versão').click();
  await expect(editor(page)).toContainText('// na escola');
  await expect(cracha(outra)).toHaveText('Bia');
  await cracha(outra).click();
  await botao(outra, 'Continuar como Ana').click();
  await botao(outra, 'Meus mapas').click();
  await expect(outra.locator('.guardado')).toContainText(['Poço', 'Horta da Ana']);
});

test('a versão 1 é migrada, e o arquivo que quem ensina só lê não fica', async ({ page, site }) => {
  const progresso = ler(RAIZ, 'test/ferramentas/progresso/progresso-v1.json');
  const antigas = {
    'wumboss:oficina:progresso:pessoa:1': progresso,
    'wumboss:laboratorio': ler(RAIZ, 'test/ferramentas/laboratorio/laboratorio-v1.json'),
  };
  await page.goto(`${site.http}index.html`);
  await page.evaluate((chaves) => void Object.assign(localStorage, chaves), antigas);
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => ((document.title = 'pediu'), false);
  });
  await page.goto(`${site.http}tutorial/index.html`);
  await expect(cracha(page)).toContainText('Conceição');
  await expect(page).toHaveTitle('pediu');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['wumboss:oficina:vez']);

  const daBia = { ...JSON.parse(progresso), id: 'outro', nome: 'Bia' };
  await importar(page, Buffer.from(JSON.stringify(daBia)));
  await botao(page, 'Só quero ler').click();
  await expect(cracha(page)).toHaveText('Bia');
  await page.goto(`${site.http}criar/index.html`);
  await expect(page.locator('.avisos')).toContainText('só lendo o progresso de Bia');
  await botao(page, 'Encerrar a leitura').click();
  await expect(editor(page)).toContainText('class Dragao');
  await cracha(page).click();
  await expect(botao(page, 'Começar como outra pessoa')).toBeVisible();
  await expect(botao(page, 'Continuar como')).toHaveCount(0);
});

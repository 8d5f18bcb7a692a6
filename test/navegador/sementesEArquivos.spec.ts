import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './apoio';
import { cartao, digitar, entrar, entrarNaSala, escolher, soltarArquivo } from './jogador';

const SALVO = 'test/salvamento/ouro/v1-classico.json';
const turno = (page: Page) => page.locator('[data-turno]');
const aviso = (page: Page) => page.locator('dialog[open]');
const soltar = (page: Page, caminho: string) =>
  soltarArquivo(page, basename(caminho), readFileSync(caminho, 'utf8'));

test('o convite traz as escolhas, e quem já jogava pode voltar ao começo', async ({
  page,
  site,
}) => {
  await entrar(page, site.http, 'semente=Tatú 427&modo=expedicao&heroi=cacadora&dificuldade=facil');
  await digitar(page, 'esperar');
  await page.keyboard.press('Escape');
  await escolher(page, 'Compartilhar');
  await expect(cartao(page, 'compartilhar')).toContainText('tatu-427Expedição · Caçadora · Fácil');
  const link = await page.getByLabel('Link').inputValue();

  await page.goto('about:blank');
  await page.goto(link);
  await expect(turno(page)).toHaveAttribute('data-turno', '1');
  await page.getByRole('button', { name: 'Voltar ao começo' }).click();
  await expect(turno(page)).toHaveAttribute('data-turno', '0');
  expect(page.url()).toBe(link);
});

test('um arquivo solto no jogo errado é levado ao certo', async ({ page, site }) => {
  await page.goto(`${site.http}jogar/index.html#jogo=pacgo`);
  await aviso(page).waitFor();
  await soltar(page, 'data/sprites/wumboss/orc.txt');
  await expect(aviso(page)).toContainText('é um sprite. Abra-o na página Criar');
  await soltar(page, 'data/ervas/1-quintal.ber');
  await expect(aviso(page)).toContainText('É de outro jogo');
  await escolher(page, 'Abrir em Ervas');
  await expect(page).toHaveURL(/jogo=ervas/);
  await soltar(page, SALVO);
  await escolher(page, 'Abrir em O Submundo');
  await expect(page).toHaveURL(/jogo=wumboss&semente=/);
});

test('"Abrir sala" abre também um jogo salvo', async ({ page, site }) => {
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  const janela = page.waitForEvent('filechooser');
  await escolher(page, 'Abrir sala');
  await (await janela).setFiles(SALVO);
  await expect(page.locator('#mensagens')).toContainText('Você está de volta');
});

test('F sem ninguém à vista diz que não há alvo', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@__>');
  await page.keyboard.press('KeyF');
  await expect(page.locator('#mensagens')).toContainText('não há nenhum alvo à vista');
  await expect(turno(page)).toHaveAttribute('data-turno', '0');
});

test('a reprise acompanha o cursor, e só monta a última jogada pedida', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@__>');
  for (let i = 0; i < 6; i++) await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await escolher(page, 'Rever');
  await page.keyboard.press('Space');
  await page.keyboard.press('KeyR');
  const vistos = await page.getByLabel('Jogada').evaluate((cursor: HTMLInputElement) =>
    ['2', '5', '4'].map((valor) => {
      cursor.value = valor;
      cursor.dispatchEvent(new Event('input'));
      const naCena = document.querySelector<HTMLElement>('[data-turno]')?.dataset.turno;
      return [cursor.previousSibling?.textContent?.match(/jogada (\d)/)?.[1], naCena].join();
    }),
  );
  expect(vistos).toEqual(['2,0', '5,0', '4,0']);
  await expect(turno(page)).toHaveAttribute('data-turno', '4');
  await page.keyboard.press('ArrowRight');
  await expect(turno(page)).toHaveAttribute('data-turno', '5');
});

test('a oficina recebe um progresso solto nela, e aponta o lugar dos outros', async ({
  page,
  site,
}) => {
  await page.goto(`${site.http}tutorial/00-antes-de-comecar/index.html`);
  await page.locator('.cm-editor').first().waitFor();
  await soltar(page, SALVO);
  await expect(aviso(page)).toContainText('é um jogo salvo do Wumboss');
  await page.keyboard.press('Escape');
  await soltar(page, 'test/ferramentas/progresso/progresso-v2.json');
  await expect(aviso(page)).toContainText('Conceição');
});

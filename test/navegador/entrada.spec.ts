import type { Page } from '@playwright/test';
import { expect, test } from './apoio';
import { cartao, digitar, entrarNaSala, teclar } from './jogador';

const SALAO = '_______ _______ ___@___ _______ ______>';

function noTurno(page: Page, turno: number) {
  return expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', String(turno));
}

/** Mantém a tecla apertada, como o sistema faz: um `keydown` atrás do outro, sem `keyup`. */
async function segurar(page: Page, tecla: string, vezes: number) {
  for (let i = 0; i < vezes; i++)
    await page.keyboard.down(tecla).then(() => page.waitForTimeout(60));
}

test('as setas e WASD andam, e as teclas do jogo não rolam a página nem tomam atalhos', async ({
  page,
  site,
}) => {
  await entrarNaSala(page, site.http, SALAO);
  await page.evaluate(() =>
    addEventListener(
      'keydown',
      (evento) => (document.body.dataset.tomada = String(evento.defaultPrevented)),
    ),
  );
  const corpo = page.locator('body');
  for (const tecla of ['ArrowUp', 'KeyW', 'ArrowLeft', 'KeyA', 'KeyS', 'KeyD', 'Space']) {
    await page.keyboard.press(tecla);
    await expect(corpo).toHaveAttribute('data-tomada', 'true');
  }
  for (const tecla of ['Control+KeyA', 'Meta+KeyD', 'Alt+KeyW', 'Tab']) {
    await page.keyboard.press(tecla);
    await expect(corpo).toHaveAttribute('data-tomada', 'false');
  }
  await page.keyboard.press('KeyO');
  await expect(page.getByRole('log')).toContainText('Você está em (3, 2)');
  await noTurno(page, 7);
});

test('atrás de um cartão, nenhuma tecla joga', async ({ page, site }) => {
  await entrarNaSala(page, site.http, SALAO);
  await page.keyboard.press('Escape');
  await expect(cartao(page, 'pausa')).toBeVisible();
  for (const tecla of ['ArrowUp', 'KeyD', 'Period', 'KeyH']) await page.keyboard.press(tecla);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog[open]')).toHaveCount(0);
  await expect(page.locator('.turno')).toHaveText('Turno 0');
  await page.keyboard.press('KeyD');
  await noTurno(page, 1);
});

test('o console não perde letras para o jogo, sugere, e lembra o que foi digitado', async ({
  page,
  site,
}) => {
  await entrarNaSala(page, site.http, SALAO);
  const campo = page.getByRole('textbox', { name: 'Comando' });
  await page.keyboard.press('KeyC');
  await page.keyboard.type('was d1');
  await expect(campo).toHaveValue('was d1');
  await campo.fill('movr norte');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('"mover norte"');
  await noTurno(page, 0);

  await page.keyboard.type('MOVER  Sul\n<b>oi</b>\n');
  await expect(page.getByRole('log')).toContainText('<b>oi</b>');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect(campo).toHaveValue('MOVER  Sul');
  await page.keyboard.press('Enter');
  await noTurno(page, 2);

  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowUp');
  await noTurno(page, 3);
  await digitar(page, 'sair');
  await expect(cartao(page, 'titulo')).toBeVisible();
});

test('um clique usa o item e não prende o foco; Enter e Espaço valem em um botão com foco', async ({
  page,
  site,
}) => {
  await entrarNaSala(page, site.http, '@e___>');
  await page.keyboard.press('ArrowRight');
  await page.getByRole('button', { name: 'Espada' }).click();
  await expect(page.getByRole('button', { name: 'Espada (na mão)' })).toBeVisible();
  await page.keyboard.press('Space');
  await noTurno(page, 2);

  await page.getByRole('button', { name: 'Faquinha' }).focus();
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Faquinha (na mão)' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Espada (na mão)' })).toBeFocused();
  await noTurno(page, 2);
  await page.getByRole('button', { name: 'Esperar' }).click();
  await noTurno(page, 3);
});

test('um clique no palco anda, e tira o foco do console', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '_____ @____ ____>');
  await page.keyboard.press('KeyC');
  // No meio do palco fica o meio do que o herói conhece, que é a casa ao lado dele.
  await page.locator('#palco').click();
  await noTurno(page, 1);
  await page.keyboard.press('KeyW');
  await noTurno(page, 2);
});

test('F atira no inimigo ao alcance, mesmo na diagonal', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@afV> VVVgV VVVVV');
  await teclar(page, ['mover leste', 'mover leste', 'equipar arco']);
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('log')).toContainText('Você acerta o Goblin: 5 de dano.');
});

test('a tecla segurada anda sozinha, mas para quando aparece um inimigo', async ({
  page,
  site,
}) => {
  await entrarNaSala(page, site.http, '@______g');
  await expect(async () => {
    await segurar(page, 'ArrowRight', 2);
    expect(await page.locator('.inimigos li').count()).toBe(1);
  }).toPass({ intervals: [0] });
  await segurar(page, 'ArrowRight', 10);
  await page.keyboard.up('ArrowRight');
  await noTurno(page, 4);
  await page.keyboard.press('ArrowRight');
  await noTurno(page, 5);
});

test('uma tecla que ficou apertada não dispensa o cartão do fim', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@c');
  await page.keyboard.press('Space');
  await page.keyboard.down('Space');
  await expect(cartao(page, 'derrota')).toContainText('Gatinho');
  await segurar(page, 'Space', 5);
  await page.keyboard.up('Space');
  await expect(cartao(page, 'derrota')).toBeVisible();
  await page.keyboard.press('Space');
  await noTurno(page, 0);
});

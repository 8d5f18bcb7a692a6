import type { Page } from '@playwright/test';
import { auditar } from './acesso/auditar';
import { expect, test } from './apoio';
import { cartao, entrarNaSala, escolher, soltarArquivo } from './jogador';

// O herói fica no meio da sala, e por isso no meio do palco.
const AVENTURA = `Aventura: Feira
Meta: sair
Sala: Barraca
Texto: Leia isto sem parar de jogar.
PPPPPPPPP
P______>P
P_______P
P___S___P
P___@R__P
P_______P
P_______P
P_______P
PPPPPPPPP
S: saci-mascate
R: redemoinho-de-bolso
`;

async function entrarNaFeira(page: Page, site: string) {
  await page.goto(`${site}jogar/index.html#jogo=wumboss`);
  await cartao(page, 'titulo').waitFor();
  await soltarArquivo(page, 'feira.txt', AVENTURA);
  await escolher(page, 'Começar');
  return {
    fala: page.getByRole('region', { name: 'Fala' }),
    diario: page.getByRole('log'),
    turno: (numero: number) =>
      expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', String(numero)),
    async teclar(teclas: string) {
      for (const tecla of teclas.split(' ')) await page.keyboard.press(tecla);
    },
  };
}

test('a conversa segue o estado: teclas, desfazer, recarregar e reprise', async ({
  page,
  site,
}) => {
  const { fala, diario, teclar, turno } = await entrarNaFeira(page, site.http);
  const palco = await page.locator('#palco').boundingBox();
  await expect(fala).toContainText('Leia isto sem parar de jogar.');
  await teclar('ArrowUp');
  await expect(fala.getByRole('heading')).toHaveText('Saci Mascate');
  const primeira = await fala.locator('.dito p').innerText();
  expect(await page.locator('#palco').boundingBox()).toEqual(palco);
  await auditar(page, 'conversa');

  await teclar('Digit1');
  await expect(fala).not.toContainText(primeira);
  await expect(diario).not.toContainText(/empunha|responder 1/);
  await teclar('KeyZ');
  await expect(fala).toContainText(primeira);
  await page.reload();
  await escolher(page, 'Continuar');
  await expect(fala).toContainText(primeira);

  await teclar('KeyL');
  await expect(diario).toContainText(/espera a sua resposta.*Tecla 1: /);
  await teclar('ArrowDown Enter');
  await expect(diario).toContainText('Você: Por que meias?');
  await teclar('Escape');
  await expect(fala).toBeHidden();
  await turno(1);

  await teclar('Escape');
  await escolher(page, 'Rever');
  await page.getByRole('slider').fill('1');
  await expect(fala).toContainText(primeira);
  await expect(fala.getByRole('button').first()).toBeDisabled();
});

test('um item de mirar pede a direção, e desistir não custa nada', async ({ page, site }) => {
  const { diario, teclar, turno } = await entrarNaFeira(page, site.http);
  const faixa = page.locator('.mira-faixa');
  await teclar('ArrowRight ArrowLeft Digit2');
  await expect(faixa).toContainText('Escolha a direção');
  await auditar(page, 'mira');
  await teclar('Escape');
  await expect(faixa).toBeHidden();
  await expect(cartao(page, 'pausa')).toBeHidden();
  await turno(2);

  await teclar('Digit2 ArrowUp');
  await expect(diario).toContainText('despenteia');
  await page.locator('[data-item="redemoinho-de-bolso"]').click();
  const { x, y, width, height } = (await page.locator('#palco').boundingBox())!;
  await page.mouse.click(x + width / 2 - 150, y + height / 2);
  await expect(diario).toContainText('poeira');
  await turno(4);
});

test('largar tem uma tecla, que pode ser trocada', async ({ page, site }) => {
  await entrarNaSala(page, site.http, '@_>');
  await page.keyboard.press('Escape');
  await escolher(page, 'Teclas');
  await escolher(page, 'Largar');
  for (const tecla of ['KeyB', 'Escape', 'Escape', 'Escape', 'KeyB']) {
    await page.keyboard.press(tecla);
  }
  await expect(cartao(page, 'pergunta')).toContainText('Faquinha');
  await page.keyboard.press('Digit1');
  await expect(page.getByRole('log')).toContainText('Você larga a Faquinha.');
});

test('o controle conversa, mira e chega às ações', async ({ page, site }) => {
  const { fala, diario } = await entrarNaFeira(page, site.http);
  const apertar = (sequencia: string) =>
    page.evaluate(async (botoes) => {
      const nomes = 'a b x y lb rb lt rt select start l3 r3 norte sul oeste leste'.split(' ');
      for (const apertado of botoes.split(' ').flatMap((botao) => [botao, ''])) {
        const buttons = nomes.map((nome) => ({ pressed: nome === apertado }));
        navigator.getGamepads = () => [{ axes: [], buttons }] as unknown as Gamepad[];
        dispatchEvent(new Event('gamepadconnected'));
        await new Promise(requestAnimationFrame);
      }
    }, sequencia);
  await apertar('norte leste a');
  await expect(diario).toContainText('Você: Por que meias?');
  await apertar('b');
  await expect(fala).toBeHidden();
  await apertar('leste oeste y norte a norte');
  await expect(diario).toContainText('despenteia');
  await apertar('r3 a a');
  await expect(diario).toContainText('Você larga a Faquinha.');
});

test.describe('no celular', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('o dedo conversa sem perder o herói de vista, e larga um item', async ({ page, site }) => {
    const { fala, diario } = await entrarNaFeira(page, site.http);
    const { x, y, width, height } = (await page.locator('#palco').boundingBox())!;
    await fala.tap();
    await expect(fala).toBeHidden();
    await page.touchscreen.tap(x + width / 2, y + height / 2 - 32);
    await fala.getByRole('button', { name: /mercadoria/ }).tap();
    await fala.getByRole('button').first().tap();
    await expect(fala).toContainText('Isso custa');
    expect((await fala.boundingBox())!.y).toBeGreaterThan(y + height / 2 + 16);
    await fala.getByRole('button', { name: 'Encerrar a conversa' }).tap();

    for (const name of ['Ações', /^Largar/]) await page.getByRole('button', { name }).tap();
    await cartao(page, 'pergunta').getByRole('button', { name: 'Faquinha' }).tap();
    await expect(diario).toContainText('Você larga a Faquinha.');
  });
});

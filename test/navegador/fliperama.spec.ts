import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { RAIZ } from '../../ferramentas/sistema/arquivos';
import { expect, test } from './apoio';
import { cartao, enviarArquivo, escolher, soltarArquivo } from './jogador';

test.use({ reducedMotion: 'no-preference' });

const JOGOS = readdirSync(join(RAIZ, 'src')).filter((pasta) =>
  existsSync(join(RAIZ, 'src', pasta, 'gabinete.ts')),
);
const turno = async (page: Page) => Number(await page.getAttribute('[data-turno]', 'data-turno'));

/** Abre a página com o tempo parado: ele só passa quando o teste manda. */
async function abrir(page: Page, endereco: string) {
  await page.clock.install({ time: 0 });
  await page.goto(endereco);
  await page.clock.pauseAt(3_600_000);
}

/** Passa o tempo em quadros longos, que custam pouco. Nenhum tique pode se perder com isso. */
async function passar(page: Page, milissegundos: number) {
  await page.clock.runFor(16);
  for (let t = 0; t < milissegundos; t += 200) await page.clock.fastForward(200);
}

test('da estante à Cobrinha: opções, pausa, arquivos, fim, revanche e volta', async ({
  page,
  site,
}) => {
  await abrir(page, `${site.arquivo}jogar/index.html#jogo=cobrinha&velocidade=9`);
  await expect(cartao(page, 'aviso')).toContainText('não aceita "9"');
  await page.keyboard.press('Enter');
  await cartao(page, 'abertura').waitFor();
  await escolher(page, 'Outros jogos');
  await expect(page.locator('.caixa')).toHaveCount(JOGOS.length);
  await escolher(page, 'Cobrinha');
  await cartao(page, 'abertura').waitFor();
  for (const tecla of ['ArrowDown', 'ArrowLeft', 'ArrowUp', 'Enter'])
    await page.keyboard.press(tecla);
  expect(page.url()).toMatch(/#jogo=cobrinha&semente=.+&velocidade=2&tabuleiro=aberto/);

  await passar(page, 1400);
  await expect(page.locator('.contagem')).toHaveText('1');
  await passar(page, 1200);
  expect(await turno(page)).toBe(2);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
  await cartao(page, 'pausa').waitFor();
  // Uma sala do Wumboss, solta aqui, não troca de jogo sem perguntar.
  await soltarArquivo(page, 'sala.csv', 'P,P,P\nP,@,P\nP,P,P');
  await expect(cartao(page, 'aviso')).toContainText('Abrir em O Submundo de Wumboss');
  await passar(page, 1000);
  expect(await turno(page)).toBe(2);

  // Seguindo em frente, a cobra só bateria no tique 16.
  for (const tecla of ['Escape', 'Escape', 's']) await page.keyboard.press(tecla);
  await passar(page, 6000);
  await expect(cartao(page, 'derrota')).toContainText('O muro estava lá');
  await expect(page.locator('[data-situacao]')).toHaveAttribute('data-situacao', 'derrota');
  expect(await turno(page)).toBe(8);
  await page.keyboard.press('Enter');
  expect(await turno(page)).toBe(0);

  await page.keyboard.press('Escape');
  await enviarArquivo(page, 'Abrir tabuleiro', 'beco.cobra', '####\r\n..>.\r\n####');
  await expect(page.locator('dialog')).toBeHidden();
  await passar(page, 3400);
  await cartao(page, 'vitoria').waitFor();

  await page.goBack();
  await cartao(page, 'estante').waitFor();
  await expect(page.locator('[data-turno]')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await cartao(page, 'titulo').waitFor();
  await escolher(page, 'Outros jogos');
  await cartao(page, 'estante').waitFor();
});

test.describe('em um celular', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('o dedo e o controle jogam, e o recorde fica guardado', async ({ page, site }) => {
    const guardado = () =>
      page.evaluate(() =>
        Object.keys(localStorage)
          .filter((chave) => chave.includes(':marca:'))
          .map((chave) => localStorage[chave]),
      );
    await abrir(page, `${site.http}jogar/index.html#jogo=cobrinha&semente==s23&modo=classico`);
    const apertarA = async () => {
      for (const pressed of [true, false]) {
        await page.evaluate(
          (botao) => {
            navigator.getGamepads = () => [{ buttons: [botao], axes: [] } as unknown as Gamepad];
            dispatchEvent(new Event('gamepadconnected'));
          },
          { pressed },
        );
        await page.clock.runFor(16);
      }
    };
    await cartao(page, 'regras').waitFor();
    await apertarA();
    await expect(page.locator('dialog')).toBeHidden();

    // Com o controle, os botões de toque saem da frente. Um toque os traz de volta.
    await expect(page.locator('.toque')).toBeHidden();
    await page.locator('.placar').tap();

    // Uma curva pelo botão e outra deslizando: com esta semente, a fruta fica no caminho do muro.
    await page.getByRole('button', { name: 'Virar: norte' }).tap();
    await page.mouse.move(200, 250);
    await page.mouse.down();
    await page.mouse.move(120, 255);
    await page.mouse.up();
    await passar(page, 4000);
    await expect(cartao(page, 'derrota')).toContainText('Novo recorde!');
    expect(await turno(page)).toBe(6);
    expect(await guardado()).toEqual([expect.stringContaining('"versao":1')]);
    await apertarA();
    await expect(page.locator('.placar')).toContainText(/Recorde \d/);
  });
});

/** Anota, dentro da página, cada espera e cada som que começou e ainda não acabou. */
function vigiar() {
  const vivos = new Map<unknown, string>();
  const totais = { sons: 0 };
  Object.assign(window, { vivos, totais });
  for (const [criar, cancelar] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [criarDeVerdade, cancelarDeVerdade] = [window[criar], window[cancelar]];
    window[criar] = (tarefa, espera) => {
      const id = criarDeVerdade((agora) => {
        if (criar !== 'setInterval') vivos.delete(criar + id);
        tarefa(agora);
      }, espera);
      vivos.set(criar + id, criar);
      return id;
    };
    window[cancelar] = (id) => (vivos.delete(criar + id), cancelarDeVerdade(id));
  }
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...dados) {
    totais.sons++;
    vivos.set(this, 'som');
    // Sem fim, ele só sai da lista se o jogo o cortar.
    this.loop = true;
    start.apply(this, dados);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    vivos.delete(this);
    stop.apply(this);
  };
}

test('trocar de jogo 30 vezes não deixa ouvinte, espera nem som para trás @longo', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await page.addInitScript(vigiar);
  await page.goto(`${site.http}jogar/index.html`);
  await page.keyboard.press('Tab');
  await page.keyboard.press('x');
  const cdp = await page.context().newCDPSession(page);
  const todos = JOGOS;

  const jogar = (jogos: string[]) =>
    page.evaluate(async (ids) => {
      const quadro = () => new Promise(requestAnimationFrame);
      for (const id of [...ids, '']) {
        location.hash = id && `jogo=${id}&semente=abc`;
        await new Promise((pronto) => addEventListener('hashchange', pronto, { once: true }));
        if (id) document.querySelector<HTMLElement>('dialog[open] .acoes button')?.click();
        // A tecla fica apertada: a troca pega cada jogo no meio de alguma coisa.
        if (id) dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW' }));
        await quadro();
        await quadro();
        const partidas = document.querySelectorAll('[data-turno]').length;
        if (partidas !== (id ? 1 : 0)) throw new Error(`Há ${partidas} partidas em "${id}".`);
      }
    }, jogos);
  const contar = async () => {
    await expect.poll(() => page.evaluate('[...vivos.values()]'), { timeout: 20_000 }).toEqual([]);
    for (let i = 0; i < 2; i++) await cdp.send('HeapProfiler.collectGarbage');
    const { jsEventListeners, nodes } = await cdp.send('Memory.getDOMCounters');
    return { jsEventListeners, nodes };
  };

  await jogar(todos);
  const antes = await contar();
  await page.evaluate('totais.sons = 0');
  await jogar(Array.from({ length: 30 }, (_, i) => todos[i % todos.length]));
  const depois = await contar();
  expect(await page.evaluate('totais.sons')).toBeGreaterThan(0);
  expect(depois.jsEventListeners).toBeLessThanOrEqual(antes.jsEventListeners);
  // Cada sprite vira um <canvas> na primeira vez em que aparece; um vazamento daria 30, ou mais.
  expect(depois.nodes - antes.nodes).toBeLessThan(30);
});

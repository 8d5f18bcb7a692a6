import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { RAIZ } from '../../ferramentas/sistema/arquivos';
import { paginaClassica } from '../../vite.config';
import type { Bancada } from '../view/cenas/bancada/bancada';
import { expect, PASTA_CONSTRUIDA, test, type Site } from './apoio';

test.use({ reducedMotion: 'no-preference' });

declare const bancada: Bancada;

const PASTA = join(PASTA_CONSTRUIDA, '.bancada');
const SALAO = '_________ _________ ____@____ _________ ________>';

test.beforeAll(async () => {
  await build({
    configFile: false,
    root: join(RAIZ, 'test/view/cenas/bancada'),
    logLevel: 'error',
    plugins: [paginaClassica()],
    build: { outDir: PASTA, emptyOutDir: true, minify: false },
  });
});

const parada = async (page: Page) => {
  await page.evaluate(() => new Promise((pronto) => requestAnimationFrame(pronto)));
  await expect(page.locator('canvas[data-escala]')).toHaveAttribute('data-animando', 'false');
};

async function montar(page: Page, desenho: string, itens: string[] = []) {
  await page.evaluate(([d, i]) => bancada.abrir(d, i), [desenho, itens] as const);
  await parada(page);
}

async function abrir(page: Page, site: Site, desenho: string, busca = '') {
  const endereco = `${site.http}bancada/`;
  await page.route(`${endereco}**`, (rota) =>
    rota.fulfill({ path: join(PASTA, rota.request().url().slice(endereco.length).split('?')[0]) }),
  );
  await page.goto(`${endereco}index.html${busca}`);
  await montar(page, desenho);
}

/** O ponto da página que fica no meio de uma casa. */
const ponto = (page: Page, x: number, y: number) =>
  page.evaluate(
    ([x, y]) => {
      const { camera, engine } = bancada.cena;
      const caixa = engine.canvas.getBoundingClientRect();
      const escala = caixa.width / engine.canvas.width;
      return [
        caixa.left + caixa.width / 2 + (x * 16 + 8 - camera.x) * escala,
        caixa.top + caixa.height / 2 + (y * 16 + 8 - camera.y) * escala,
      ] as const;
    },
    [x, y],
  );

const foto = (page: Page) =>
  page.locator('canvas').evaluate((tela: HTMLCanvasElement) => tela.toDataURL());

/** Os pixels que realmente chegam ao monitor, em um quadrado em volta de uma casa. */
async function pixels(page: Page, x: number, y: number) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([png, [x, y]]) => {
      const imagem = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await imagem.decode();
      const tela = new OffscreenCanvas(120, 120).getContext('2d')!;
      tela.drawImage(
        imagem,
        60 - Math.round(x * devicePixelRatio),
        60 - Math.round(y * devicePixelRatio),
      );
      return [...new Uint32Array(tela.getImageData(0, 0, 120, 120).data.buffer)];
    },
    [png, await ponto(page, x, y)] as const,
  );
}

test('o mouse explica, anda, ataca e espera', async ({ page, site }) => {
  await abrir(page, site, '@_____ _____g _____>');
  await page.mouse.click(...(await ponto(page, 4, 1)));
  await parada(page);
  await page.mouse.click(...(await ponto(page, 4, 1)));
  await page.mouse.click(...(await ponto(page, 4, 1)));
  await parada(page);
  const { x, y } = await page.evaluate(() => bancada.mesa.partida.jogo.sala.inimigos[0].posicao);
  await page.mouse.move(...(await ponto(page, x, y)));
  await expect(page.getByRole('tooltip')).toContainText('Seu golpe tira 2: é fatal.');
  await page.mouse.click(...(await ponto(page, x, y)));
  const verbos = await page.evaluate(() =>
    bancada.mesa.partida.historico.map(({ comando }) => comando.verbo),
  );
  expect(verbos).toEqual(['mover', 'mover', 'mover', 'esperar', 'esperar', 'atacar']);
});

test('o primeiro quadro depois de um comando já é outro', async ({ page, site }) => {
  await abrir(page, site, SALAO);
  const mudou = await page.evaluate(async () => {
    const { canvas } = bancada.cena.engine;
    const ator = bancada.cena.elenco.get(bancada.mesa.partida.jogo.heroi.id)!;
    const [antes, x] = [canvas.toDataURL(), ator.pos.x];
    bancada.jogar('leste');
    await new Promise((pronto) => requestAnimationFrame(pronto));
    return {
      imagem: canvas.toDataURL() !== antes,
      deslizando: ator.pos.x > x && ator.pos.x < x + 16,
    };
  });
  expect(mudou).toEqual({ imagem: true, deslizando: true });
});

test('parado, o motor só desenha um quadro por respiro', async ({ page, site }) => {
  await abrir(page, site, SALAO);
  const contar = () => page.evaluate(() => [bancada.quadros, bancada.cena.motor.sono.respiros]);
  const [quadros, respiros] = await contar();
  await expect.poll(async () => (await contar())[1]).toBeGreaterThan(respiros + 2);
  const depois = await contar();
  expect(depois[0] - quadros).toBeLessThanOrEqual(depois[1] - respiros + 1);
});

test('uma porta e um desfazer deixam o ator onde o jogo diz', async ({ page, site }) => {
  await abrir(page, site, SALAO);
  await montar(page, '', ['mapa']);
  const onde = async () => {
    await parada(page);
    return page.evaluate(() => {
      const { heroi, sala } = bancada.mesa.partida.jogo;
      const { x, y } = bancada.cena.elenco.get(heroi.id)!.pos;
      return [sala.numero, x - 8 - heroi.posicao.x * 16, y - 8 - heroi.posicao.y * 16];
    });
  };
  await page.evaluate(() => {
    const { sala } = bancada.mesa.partida.jogo;
    for (const inimigo of sala.inimigos) sala.retirar(inimigo);
    bancada.jogar(`ir ${sala.passagens[0].posicao.x} ${sala.passagens[0].posicao.y}`);
  });
  expect(await onde()).toEqual([2, 0, 0]);
  await page.evaluate(() => bancada.jogar('desfazer'));
  expect(await onde()).toEqual([1, 0, 0]);
});

test('recomeçar não deixa nada para trás', async ({ page, site }) => {
  await abrir(page, site, SALAO);
  const contar = () =>
    page.evaluate(() => [bancada.cena.entities.length, document.querySelectorAll('*').length]);
  const antes = await contar();
  const antiga = await page.evaluateHandle(() => bancada.mesa.partida);
  for (let i = 0; i < 5; i++) await montar(page, SALAO);
  await page.mouse.click(...(await ponto(page, 6, 3)));
  await page.mouse.move(0, 0);
  await parada(page);
  expect(await contar()).toEqual(antes);
  expect(await antiga.evaluate(({ jogo }) => jogo.turno)).toBe(0);
  expect(await page.evaluate(() => bancada.mesa.partida.jogo.turno)).toBe(1);
});

test('o som espera um gesto, e o mudo o cala', async ({ page, site }) => {
  await page.addInitScript(() => {
    const audio = { contextos: 0, sons: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      audio.sons++;
      start.call(this);
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        audio.contextos++;
      }
    };
    Object.assign(window, { audio });
  });
  await abrir(page, site, SALAO);
  const andar = (comando: string) => page.evaluate(`bancada.jogar('${comando}'), audio.sons`);
  expect(await andar('leste')).toBe(0);
  const contextos = Number(await page.evaluate('audio.contextos'));
  await page.keyboard.press('x');
  await expect.poll(() => andar('oeste,leste')).toBeGreaterThan(0);
  expect(await page.evaluate('audio.contextos')).toBe(contextos + 1);
  const sons = await page.evaluate('bancada.som.mudo = true, audio.sons');
  expect(await andar('comando errado')).toBe(sons);
});

test.describe('com movimento reduzido', () => {
  test.use({ reducedMotion: 'reduce' });

  test('o herói chega de uma vez, e o motor volta a dormir', async ({ page, site }) => {
    await abrir(page, site, SALAO);
    const estado = await page.evaluate(async () => {
      bancada.jogar('leste');
      await new Promise((pronto) => requestAnimationFrame(pronto));
      const { elenco, engine } = bancada.cena;
      return [
        elenco.get(bancada.mesa.partida.jogo.heroi.id)!.pos.x,
        engine.canvas.dataset.animando,
      ];
    });
    expect(estado).toEqual([6 * 16 + 8, 'false']);
  });

  test('o que está no escuro ou oculto não muda um pixel; um inimigo sem sprite, sim', async ({
    page,
    site,
  }) => {
    await abrir(page, site, '@________ ________>');
    const vazia = await foto(page);
    await montar(page, '@_&_PVge_ ____P___>');
    expect(await foto(page)).toBe(vazia);
    await montar(page, '@_%______ ________>');
    expect(await foto(page)).not.toBe(vazia);
    expect(
      await page.evaluate(() =>
        [...bancada.cena.elenco.values()].map((a) => a.desenho.imagens.length),
      ),
    ).toEqual([1, 2]);
  });

  test('as casas só mudam de tamanho quando não há inimigo à vista', async ({ page, site }) => {
    await page.setViewportSize({ width: 720, height: 600 });
    await abrir(page, site, `@t_g_____ ${'_________ '.repeat(7)}________>`);
    const tela = page.locator('canvas');
    await expect(tela).toHaveAttribute('data-escala', '5');
    await page.evaluate(() => bancada.jogar('leste'));
    await page.setViewportSize({ width: 720, height: 540 });
    await parada(page);
    expect(await page.evaluate(() => bancada.mesa.partida.jogo.heroi.visao)).toBe(5);
    await expect(tela).toHaveAttribute('data-escala', '5');
    await page.evaluate(() => bancada.jogar('leste'));
    await expect(tela).toHaveAttribute('data-escala', '3');
  });

  test('depois de um salto da câmera, ninguém à vista fica sem desenhar', async ({
    page,
    site,
  }) => {
    await abrir(page, site, '@________ ________>');
    await montar(page, `>${'_'.repeat(25)}e_@`);
    const fora = await page.evaluate(() =>
      [...bancada.cena.elenco.values()].map((ator) => ator.hasTag('ex.offscreen')),
    );
    expect(fora).toEqual([false, false]);
  });

  test('o WebGL, quando pedido, desenha o mesmo que o Canvas 2D', async ({ page, site }) => {
    const desenhos: number[][] = [];
    for (const grafico of ['2d', 'webgl']) {
      await abrir(page, site, SALAO, `?grafico=${grafico}`);
      await expect(page.locator('canvas')).toHaveAttribute('data-grafico', grafico);
      await page.evaluate(() => bancada.jogar('leste,leste'));
      await parada(page);
      desenhos.push(await pixels(page, 7, 3));
    }
    const vermelho = (cor: number) => cor & 255;
    const diferentes = desenhos[0].filter(
      (cor, i) => Math.abs(vermelho(cor) - vermelho(desenhos[1][i])) > 8,
    );
    expect(new Set(desenhos[1]).size).toBeGreaterThan(10);
    expect(diferentes).toHaveLength(0);
  });

  for (const deviceScaleFactor of [1, 1.25, 2]) {
    test.describe(`na densidade ${deviceScaleFactor}`, () => {
      test.use({ deviceScaleFactor, viewport: { width: 804, height: 612 } });

      test('cada pixel da arte ocupa um número inteiro de pontos', async ({ page, site }) => {
        await abrir(page, site, SALAO);
        const escala = Number(await page.locator('canvas').getAttribute('data-escala'));
        const cores = await pixels(page, 5, 3);
        const trocas = (passo: number, lugar: (i: number) => number) =>
          new Set(
            cores.flatMap((cor, i) =>
              lugar(i) > 0 && cor !== cores[i - passo] ? [lugar(i) % escala] : [],
            ),
          );
        expect(trocas(1, (i) => i % 120).size).toBe(1);
        expect(trocas(120, (i) => Math.floor(i / 120)).size).toBe(1);
      });
    });
  }
});

test('o piso retocado passo a passo fica igual ao pintado de uma vez', async ({ page, site }) => {
  const desenho = '___P_____ _P___PP__ @________ __PP___P_ ____P___>';
  const passos = Array<string>(6).fill('mover leste');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await abrir(page, site, desenho);
  const inicio = await foto(page);
  for (const passo of passos) {
    await page.evaluate((comando) => bancada.jogar(comando), passo);
    await parada(page);
  }
  const aosPoucos = await foto(page);

  await page.evaluate(
    ([d, comandos]) => (bancada.abrir(d), bancada.jogar(comandos)),
    [desenho, passos.join()],
  );
  await parada(page);
  expect(aosPoucos).not.toBe(inicio);
  expect(await foto(page)).toBe(aosPoucos);
});

import { expect, test } from './apoio';
import { cartao, soltarSala, sossegar } from './jogador';
import { abrirAEstante, jogarOsQuatro, type Mao } from './semTeclado';

const EM_PE = { width: 360, height: 640 };
const DEITADO = { width: 640, height: 360 };
const PASSOS = { norte: [0, -40], sul: [0, 40], oeste: [-40, 0], leste: [40, 0] };

test.use({ viewport: EM_PE, hasTouch: true, isMobile: true });

/** O que atrapalharia um dedo: um botão pequeno ou fora da tela, uma rolagem de lado, um zoom. */
function defeitos() {
  const dialogo = document.querySelector('dialog[open]');
  const botoes = [...(dialogo ?? document).querySelectorAll('button')].filter((um) => {
    const { width, height, left, right, bottom } = um.getBoundingClientRect();
    const fora = left < 0 || right > innerWidth || (!dialogo && bottom > innerHeight);
    return width > 0 && (Math.min(width, height) < 43.5 || fora);
  });
  const rolaveis = [document.documentElement, ...document.querySelectorAll('dialog, .corpo')];
  return [
    ...botoes.map(({ outerHTML }) => outerHTML),
    ...rolaveis.filter((um) => um.scrollWidth > um.clientWidth).map((um) => `${um.tagName} rola`),
    ...(visualViewport!.scale === 1 && scrollY === 0 ? [] : ['A página saiu do lugar']),
  ];
}

test('os cinco jogos vão da estante ao fim só com o dedo @longo', async ({ page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  let hora = Date.now() / 1000;
  /** Com a hora dada pelo teste, um toque não vira um toque longo só porque a máquina está lenta. */
  const dedo = (fase: 'Start' | 'Move' | 'End', ponto?: { x: number; y: number }, demora = 0.02) =>
    cdp.send('Input.dispatchTouchEvent', {
      type: `touch${fase}`,
      touchPoints: ponto ? [ponto] : [],
      timestamp: (hora += demora),
    });
  const meioDe = (seletor: string, nome = '') =>
    page.evaluate(
      ([css, inicio]) => {
        const alvo = [...document.querySelectorAll(css)].find((um) =>
          um.textContent.startsWith(inicio),
        );
        if (!alvo) throw new Error(`Não achei "${inicio}" em ${css}.`);
        alvo.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = alvo.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      },
      [seletor, nome],
    );
  const tocarEm = async (ponto: { x: number; y: number }) => {
    await sossegar(page);
    await dedo('Start', ponto, 1);
    await dedo('End');
  };
  const tocar = async (seletor: string, nome = '') => tocarEm(await meioDe(seletor, nome));
  const deslizar = async (direcoes: string, jogador = 1) => {
    const meio = await meioDe('#palco');
    const [x, y] = [meio.x + (jogador === 1 ? -60 : 60), meio.y];
    for (const [dx, dy] of direcoes.split(' ').map((direcao) => PASSOS[direcao])) {
      await dedo('Start', { x, y }, 1);
      await dedo('Move', { x: x + dx, y: y + dy });
      await dedo('End', undefined, 0.2);
    }
  };
  const mao: Mao = {
    escolher: (nome) => tocar('dialog[open] button', nome),
    pausar: () => tocar('[data-comando=pausar]'),
    // Um jogador usa os botões, e o outro desliza.
    async mover(direcoes, jogador = 1) {
      if (jogador === 2) return deslizar(direcoes, jogador);
      for (const direcao of direcoes.split(' ')) await tocar(`.toque [data-lugar=${direcao}]`);
    },
    async acelerar(jogador) {
      await dedo('Start', await meioDe(`.toque > :nth-child(${jogador}) [data-lugar=b]`), 1);
      return () => dedo('End');
    },
  };
  const olhar = async () => {
    for (const tela of [DEITADO, EM_PE]) {
      await page.setViewportSize(tela);
      expect(await page.evaluate(defeitos)).toEqual([]);
    }
  };
  const turno = page.locator('[data-turno]');
  /** O meio de uma casa da linha 1. A câmera centra as colunas conhecidas, da 0 até a última. */
  const casa = async (coluna: number, ultima: number) => {
    await page.evaluate(() => quadros(3));
    const { x, y } = await meioDe('#palco');
    const escala = Number(await page.locator('canvas[data-escala]').getAttribute('data-escala'));
    const lado = (16 * escala) / (await page.evaluate(() => devicePixelRatio));
    return { x: x + (coluna - ultima / 2) * lado, y };
  };

  await abrirAEstante(page, site.arquivo);
  await jogarOsQuatro(page, mao, olhar);

  await mao.escolher('O Submundo');
  await cartao(page, 'titulo').waitFor();
  await olhar();
  await mao.escolher('Nova partida');
  await expect(page.getByText('para dar um passo')).toBeInViewport();
  await mao.escolher('Levantar');
  await soltarSala(page, 'toque.csv', '@e___ PPPP_ >_g__');
  await expect(page.locator('#caverna')).toContainText('Toque');
  await olhar();

  await dedo('Start', await casa(2, 4), 1);
  await page.evaluate(() => quadros(1));
  await expect(page.locator('.cena-balao')).toContainText('Espada');
  await dedo('End', undefined, 0.6);
  await expect(turno).toHaveAttribute('data-turno', '0');
  await deslizar('leste');
  await tocar('[data-comando=esperar]');
  await tocar('[data-comando=desfazer]');
  await expect(turno).toHaveAttribute('data-turno', '1');

  await mao.pausar();
  await olhar();
  await mao.escolher('Esta partida');
  await olhar();
  await mao.escolher('Mochila');
  await olhar();
  await mao.escolher('Equipar Espada');
  await expect(page.locator('.na-mao')).toHaveAttribute('data-item', 'espada');
  await mao.pausar();
  await mao.escolher('Esta partida');
  await mao.escolher('Olhar em volta');
  await expect(page.locator('#mensagens')).toContainText('(2, 1)');
  await tocarEm(await casa(3, 5));
  await expect(turno).toHaveAttribute('data-turno', '2');
  for (const direcao of ['leste leste', 'sul sul sul sul', 'oeste oeste oeste oeste oeste oeste']) {
    await deslizar(direcao);
  }
  await cartao(page, 'vitoria').waitFor();
  await olhar();
});

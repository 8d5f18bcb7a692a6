import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './apoio';

test.use({ reducedMotion: 'no-preference' });

/** Sem gravidade e com as naves paradas, cada uma na mira da outra: o instante das teclas não importa. */
const FRENTE_A_FRENTE = `map 32 48
planet 0 1 0 20
ship1 ANA 0 1,6 -8 0 0 0
ship2 BIA 0 1,6 8 0 0 0`;

/** Um quadro a cada quarto de segundo: o relógio do jogo anda igual, e o teste desenha bem menos. */
async function passarAte(pagina: Page, seletor: string): Promise<void> {
  for (let i = 0; i < 60 && (await pagina.locator(seletor).count()) === 0; i++) {
    await pagina.clock.fastForward(250);
  }
  await expect(pagina.locator(seletor)).toBeAttached();
}

async function soltarArquivo(pagina: Page, texto: string): Promise<void> {
  const dataTransfer = await pagina.evaluateHandle((conteudo) => {
    const dados = new DataTransfer();
    dados.items.add(new File([conteudo], 'duelo.txt'));
    return dados;
  }, texto);
  await pagina.dispatchEvent('body', 'drop', { dataTransfer });
}

test('Gatos no Espaço: duas pessoas escolhem, duelam no mesmo teclado e pedem revanche', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 720, height: 420 });
  await page.clock.install({ time: 0 });
  await page.goto(`${site.http}jogar/index.html?grafico=2d#jogo=espaco`);
  const { keyboard: teclado } = page;
  const [cartao, placar] = [page.getByRole('dialog'), page.getByLabel('Placar')];

  await expect(cartao).toContainText('Computador manso');
  for (const tecla of ['ArrowDown', 'ArrowLeft']) await teclado.press(tecla);
  await cartao.getByRole('button', { name: 'Jogar' }).press('Enter');
  const hangares = [1, 2].map((jogador) =>
    cartao.getByRole('region', { name: `Jogador ${jogador}` }),
  );
  await expect(hangares[0]!).toContainText(/Espaço ou Shift esq/);
  await expect(hangares[1]!).toContainText(/Enter ou Shift dir/);
  const escolhidos = () => cartao.locator('.piloto b').allTextContents();
  const [um, dois] = await escolhidos();
  for (const tecla of ['KeyA', 'ArrowRight']) await teclado.press(tecla);
  expect(await escolhidos()).toEqual([dois, um]);
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await page.clock.pauseAt(3_600_000);
  await teclado.press('Enter');
  await expect(placar).toContainText(`${dois} 0/3${um} 0/3`);

  await soltarArquivo(page, FRENTE_A_FRENTE);
  await expect(placar).toContainText('ANA: 0/3BIA: 0/3');
  await passarAte(page, '.placar:not([data-turno="0"])');

  /** Segura umas teclas, aperta as outras um instante depois, e só solta todas no fim da rodada. */
  const rodada = async (antes: string[], depois: string[], anuncio: string): Promise<void> => {
    await passarAte(page, '.narrador:empty');
    for (const tecla of antes) await teclado.down(tecla);
    await page.clock.fastForward(250);
    for (const tecla of depois) await teclado.down(tecla);
    await passarAte(page, '.narrador:not(:empty)');
    await expect(page.locator('.narrador')).toHaveText(anuncio);
    for (const tecla of [...antes, ...depois]) await teclado.up(tecla);
  };
  await rodada([], ['ShiftLeft', 'ShiftRight'], 'Empate!');
  // Os mesmos dois tiros, mas quem está girando erra o seu.
  await rodada(['KeyA'], ['Space', 'Enter'], 'Ponto para BIA!');
  await rodada(['ArrowRight'], ['Space', 'Enter'], 'Ponto para ANA!');
  // Quem acelera atropela quem está parado.
  await rodada(['ArrowUp'], [], 'Empate!');
  for (let i = 0; i < 2; i++) await rodada([], ['Space'], 'Ponto para ANA!');

  await passarAte(page, '[data-cartao=vitoria]');
  await expect(cartao).toContainText('ANA venceu!');
  await expect(cartao).toContainText('3/3 ANA');
  for (let i = 0; i < 4; i++) await page.clock.fastForward(250);
  await teclado.press('KeyR');
  await expect(placar).toContainText('ANA: 0/3BIA: 0/3');
  await expect(placar).toHaveAttribute('data-situacao', 'jogando');
});

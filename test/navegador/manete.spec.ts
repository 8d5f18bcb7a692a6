import { expect, test } from './apoio';
import { cartao, soltarSala, sossegar } from './jogador';
import { abrirAEstante, jogarOsQuatro, type Mao } from './semTeclado';

declare global {
  function segurar(botao: string, jogador: number, apertado: boolean): void;
  function apertar(botoes: string, jogador?: number): void;
}

/** Liga dois controles de mentira. */
function ligarManetes() {
  const nomes = 'a b x y lb rb lt rt select start l3 r3 norte sul oeste leste'.split(' ');
  const manetes = [1, 2].map(() => ({ axes: [], buttons: nomes.map(() => ({ pressed: false })) }));
  navigator.getGamepads = () => manetes as unknown as Gamepad[];
  window.segurar = (botao, jogador, apertado) => {
    manetes[jogador - 1].buttons[nomes.indexOf(botao)].pressed = apertado;
    quadros(1, 1);
  };
  window.apertar = (botoes, jogador = 1) => {
    for (const botao of botoes.split(' '))
      for (const v of [true, false]) segurar(botao, jogador, v);
  };
  dispatchEvent(new Event('gamepadconnected'));
}

/** Anda pelo cartão até o botão pedido, e o aciona. Em um seletor, os lados trocariam o valor. */
function procurar(nome: string) {
  for (let i = 0; i < 40; i++) {
    const foco = document.activeElement!;
    if ((foco.closest('label') ?? foco).textContent.startsWith(nome)) return apertar('a');
    const acima = nome === 'Jogar' && foco.matches('.seletor');
    const deLado = !foco.matches('.seletor') && !document.querySelector('[data-cartao=gatos]');
    apertar(acima ? 'norte' : deLado ? 'leste' : 'sul');
  }
  throw new Error(`O controle não chega a "${nome}".`);
}

test('os cinco jogos vão da estante ao fim só com o controle @longo', async ({ page, site }) => {
  const botoes = (nomes: string, jogador = 1) =>
    page.evaluate(([n, j]) => apertar(n, j), [nomes, jogador] as const);
  const mao: Mao = {
    escolher: (nome) => page.evaluate(procurar, nome),
    mover: botoes,
    pausar: () => botoes('start'),
    async acelerar(jogador) {
      await page.evaluate((j) => segurar('b', j, true), jogador);
      return () => page.evaluate((j) => segurar('b', j, false), jogador);
    },
  };
  const turno = page.locator('[data-turno]');
  const mensagens = page.locator('#mensagens');

  await page.setViewportSize({ width: 480, height: 360 });
  await abrirAEstante(page, site.arquivo);
  await page.evaluate(ligarManetes);
  await jogarOsQuatro(page, mao);

  await mao.escolher('O Submundo');
  await cartao(page, 'titulo').waitFor();
  await mao.escolher('Bestiário');
  await botoes('sul sul');
  expect(await page.locator('.corpo').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await botoes('b');
  // Um controle não digita: a escolha de uma tecla é cancelada, e não fica esperando para sempre.
  await mao.escolher('Teclas');
  await botoes('a leste');
  await expect(page.locator('.visor')).toContainText('Nada mudou.');
  await botoes('b');
  for (const nome of ['Escolher caverna', 'Expedição', 'Caçadora', 'Pular']) {
    await mao.escolher(nome);
  }
  await expect(page).toHaveURL(/modo=expedicao&heroi=cacadora/);
  await expect(page.getByText('Escolher o alvo')).toBeVisible();
  await botoes('a x x lt');
  await expect(turno).toHaveAttribute('data-turno', '1');
  await botoes('rt');
  await expect(mensagens).toContainText('Dica');

  await soltarSala(page, 'tiro.csv', '@af_____ PPPP_PPP PPPPgPPP PPPP>PPP');
  await expect(turno).toHaveAttribute('data-turno', '0');
  await botoes('leste leste y');
  await mao.escolher('Equipar Arco');
  await expect(page.locator('.na-mao')).toHaveAttribute('data-item', 'arco');
  await botoes('leste leste rb');
  await expect(page.locator('.cena-balao')).toContainText('Goblin');
  await botoes('a sul sul sul');
  await cartao(page, 'vitoria').waitFor();

  await sossegar(page);
  await mao.escolher('Rever');
  await botoes('leste leste oeste');
  await expect(page.locator('.fita')).toContainText('jogada 1 de');
  await botoes('b');
  await cartao(page, 'vitoria').waitFor();
});

// Aqui ninguém olha a tela nem usa o mouse: só há as teclas, o foco e o que as regiões vivas anunciam.
import type { Page } from '@playwright/test';
import { jogarDeOuvido } from '../apoio/jogarDeOuvido';
import { auditar } from './acesso/auditar';
import { expect, test } from './apoio';
import { soltarArquivo, soltarSala } from './jogador';

const TECLAS: Record<string, string> = {
  olhar: 'o',
  explorar: 'e',
  atacar: 'f',
  esperar: 'Space',
  'mover norte': 'ArrowUp',
  'mover sul': 'ArrowDown',
  'mover leste': 'ArrowRight',
  'mover oeste': 'ArrowLeft',
};

declare const falas: string[];

/** Roda na página. Como um leitor de tela, anota o que entra em uma região viva que nada tapa. */
function ligarLeitor() {
  const falas: string[] = [];
  Object.assign(window, { falas });
  const vigia = new MutationObserver((mudancas) => {
    for (const { target, addedNodes } of mudancas) {
      const viva = (target as Element).closest?.('[aria-live=polite], [role=status]');
      const { host = viva } = (viva?.getRootNode() ?? {}) as ShadowRoot;
      if (!host || !(document.querySelector('dialog[open]') ?? document).contains(host)) continue;
      for (const no of addedNodes) falas.push(no.textContent ?? '');
    }
  });
  const vigiar = <T extends Node>(raiz: T) => (
    vigia.observe(raiz, { childList: true, subtree: true }),
    raiz
  );
  vigiar(document);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (opcoes) {
    return vigiar(attachShadow.call(this, opcoes));
  };
}

/** Espera que se diga o que foi pedido, ou qualquer coisa. Devolve tudo o que se disse até ali. */
function ouvir(page: Page, trecho = ''): Promise<string> {
  return page.evaluate(async (trecho) => {
    do await new Promise((seguir) => setTimeout(seguir, 5));
    while (!falas.some((fala) => fala.includes(trecho)));
    return falas.splice(0).join('\n');
  }, trecho);
}

test('dá para vencer o Wumboss só com o teclado e com o que é anunciado @longo', async ({
  page,
  site,
}) => {
  const foco = page.locator(':focus');
  const palco = page.getByRole('application', { name: 'Palco' });
  const teclar = async (...teclas: string[]) => {
    for (const tecla of teclas) await page.keyboard.press(tecla);
  };
  await page.addInitScript(ligarLeitor);
  await page.goto(`${site.arquivo}jogar/index.html#jogo=wumboss&semente=abc`);
  expect(await ouvir(page)).toMatch(
    /^Você caiu no buraco\. .*Derrote o Wumboss.*Levantar e andar$/s,
  );
  await teclar('Tab');
  await expect(foco).toHaveAccessibleName('Modo texto');
  await teclar('Enter');
  expect(await ouvir(page)).toBe('Sair do modo texto');
  // Se o diário já voltasse vivo de trás do cartão, seria lido de novo, inteiro.
  await expect(page.getByRole('log')).toHaveAttribute('aria-live', 'off');
  await teclar('Escape');
  expect(await ouvir(page)).toMatch(
    /^Modo texto\. As setas andam.*Sala 1.*Você está em .*Sua vida: 10 de 10/,
  );
  // É por estar em um "application" que o leitor de tela entrega as setas ao jogo.
  await expect(palco).toBeFocused();
  await teclar('n');
  expect(await ouvir(page)).toMatch(/^Você está na sala 1/);

  // Uma sala avulsa sorteia a semente, e é ela que decide onde caem as pedras do Wumboss.
  await page.evaluate(() => void (Math.random = () => 0.5));
  await soltarSala(page, 'toca.csv', '@_erhp_g____w> V_PPPPPPP_____ PPPPPPPPP_____');
  expect(await ouvir(page, 'Objetivo')).toContain(
    'leste, Chão e depois Espada; sul, Poça de Veneno',
  );
  for (const [tecla, fala] of [
    ['ArrowUp', /^Não dá para atravessar a Parede\.$/],
    ['f', /^Agora não dá para atacar: não há nenhum alvo à vista\.$/],
    ['ArrowRight', /^Leste: \(2, 1\)\. Capacete: 3 a leste, em \(5, 1\)\./],
  ] as const) {
    await teclar(tecla);
    expect(await ouvir(page)).toMatch(fala);
  }
  await auditar(page, 'modo texto');
  await teclar('Tab', 'Tab');
  await expect(foco).toHaveAccessibleName(/^Ir até Espada: 1 a leste/);
  await teclar('Enter');
  expect(await ouvir(page)).toContain('Para usar: "equipar espada"');
  await expect(palco).toBeFocused();
  await teclar('2');
  expect(await ouvir(page)).toContain('Você empunha a Espada.');

  const ouvido: string[] = [];
  const fim = await jogarDeOuvido(async (comando) => {
    const tecla = TECLAS[comando] ?? TECLAS[comando.split(' ')[0]];
    if (!tecla) {
      await teclar('c');
      await page.keyboard.insertText(comando);
    }
    await teclar(...(tecla ? [tecla] : ['Enter', 'Escape']));
    const fala = await ouvir(page);
    if (comando !== 'olhar') ouvido.push(fala);
    return fala;
  });
  expect(fim).toContain('Vitória!');
  expect(ouvido.join('\n')).toMatch(/Goblin caiu.*Wumboss: .*Dá para escapar.*Wumboss caiu/s);
  expect(ouvido.join('\n')).toMatch(/Sua vida: \d de 10/);
  expect(ouvido.join('\n')).not.toMatch(/[#@]/);
  expect(await ouvir(page, 'Nova caverna')).toMatch(/\d+ turnos/i);
  await auditar(page, 'vitória');

  await page.goto(`${site.arquivo}jogar/index.html#jogo=ervas`);
  await expect(foco).toHaveAccessibleName(/^Jogar/);
  await teclar('Enter');
  await expect(palco).toBeFocused();
  await soltarArquivo(page, 'horta.ber', '11111\n1PCE1\n11111\n');
  await expect(page.getByRole('region', { name: 'Placar' })).toContainText('Ervas 0/1');
  await teclar('ArrowRight');
  expect(await ouvir(page)).toMatch(/Erva 1 de 1\..*A saída se abriu\./);
});

import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type Axe from 'axe-core';
import { ler } from '../../../ferramentas/sistema/arquivos';
import { expect } from '../apoio';
import { revelar } from '../jogador';

declare const axe: typeof Axe;

/** Se quem chamou foi o `npm run acessibilidade`, que tem tempo para tudo. */
export const COMPLETA = process.env.WUMBOSS_VARREDURA === 'completa';

const AXE = ler(createRequire(import.meta.url).resolve('axe-core/axe.min.js'));

/**
 * Passa todas as regras padrão do axe pelo que está na tela, e as de cor também no outro tema. Confere
 * ainda se a página cabe na largura e se algo se mexe. As faltas não interrompem o teste.
 */
export async function auditar(page: Page, onde: string): Promise<void> {
  // As páginas da API nascem escondidas, e escondido nada tem defeito.
  await page.locator('body').waitFor();
  // Carregar o axe custa tanto quanto rodá-lo, e o AxeBuilder o carregaria a cada parada.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const faltas = await page.evaluate(async () => {
    const { documentElement: raiz } = document;
    const faltas: string[] = [];
    const rodar = async (runOnly?: string[]) => {
      const { violations } = await axe.run({
        ...{ runOnly, iframes: false, preload: false },
        resultTypes: ['violations'],
      });
      for (const { id, nodes } of violations) {
        for (const { target, failureSummary } of nodes.slice(0, 5)) {
          faltas.push(`${raiz.dataset.tema ?? 'escuro'}, ${id}: ${target} ${failureSummary}`);
        }
      }
    };
    await rodar();
    // A página dos jogos só tem o tema escuro.
    const tema = document.querySelector<HTMLElement>('.trocar-tema');
    if (tema) {
      const trocar = () => tema.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      trocar();
      await rodar(['color-contrast', 'link-in-text-block']);
      trocar();
    }
    if (raiz.scrollWidth > innerWidth)
      faltas.push(`A página tem ${raiz.scrollWidth} px de largura.`);
    for (const animacao of document.getAnimations()) {
      if (animacao instanceof CSSAnimation)
        faltas.push(`Há uma animação: ${animacao.animationName}`);
    }
    return faltas;
  });
  // Só o AxeBuilder sabe entrar no quadro em que o jogo roda.
  if (COMPLETA && page.frames().length > 1) {
    const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
    faltas.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.target}`));
  }
  expect.soft(faltas, onde).toEqual([]);
}

/** Aciona pelo teclado o botão cujo nome começa assim. Havendo uma janela aberta, vale o dela. */
export async function acionar(page: Page, nome: string): Promise<void> {
  if ((await page.locator('dialog[open] .grupo').count()) > 0) {
    await revelar(page, nome, (grupo) => acionar(page, grupo));
  }
  await (await acharBotao(page, nome)).press('Enter');
}

/** Abre a janela de um botão, audita-a e sai com Esc. O foco tem de voltar ao botão, ou ao grupo dele. */
export async function visitar(page: Page, ...nomes: string[]): Promise<void> {
  for (const nome of nomes) {
    await acionar(page, nome);
    await expect(page.locator('dialog[open] :focus'), nome).toBeAttached();
    await auditar(page, nome);
    await page.keyboard.press('Escape');
    const botao = page.getByRole('button', { name: nome }).or(page.getByTitle(nome));
    await expect(botao.and(page.locator(':focus')), `O foco, ao sair de ${nome}`).toBeAttached();
  }
}

/** Os nomes dados, mas só na varredura completa. */
export function naCompleta(...nomes: string[]): string[] {
  return COMPLETA ? nomes : [];
}

async function acharBotao(page: Page, nome: string) {
  const janela = page.locator('dialog[open]');
  const lugar = (await janela.count()) > 0 ? janela.last() : page;
  return lugar.locator('button:visible', { hasText: new RegExp(`^${nome}`) }).first();
}

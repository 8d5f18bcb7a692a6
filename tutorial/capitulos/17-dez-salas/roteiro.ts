import { expect, type Page } from '@playwright/test';
import { irAte, viciarOAcaso } from './explorar';

/** Pega a espada da primeira sala e atravessa a porta, que no mapa de letras é um "+". */
export async function roteiro(pagina: Page): Promise<void> {
  await viciarOAcaso(pagina, [0.3]);
  await irAte(pagina, 'e');
  await pagina.keyboard.press('2');
  await irAte(pagina, '+');

  await expect(pagina.getByRole('log')).toContainText('Sala 2:');
  await expect(pagina.locator('#status'), 'a espada veio junto').toContainText('ataque 4');
  await expect(pagina.locator('#texto'), 'uma porta de volta e uma adiante').toHaveText(/\+[^]*\+/);
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 500;

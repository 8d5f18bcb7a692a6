import { expect, type Page } from '@playwright/test';
import { irAte, viciarOAcaso } from '../17-dez-salas/explorar';

/** Explora no escuro até a segunda sala, que os números escolhidos fazem ser a da tocha. */
export async function roteiro(pagina: Page): Promise<void> {
  await viciarOAcaso(pagina, [0.2, 0.8, 0.3]);
  const iluminadas = async (): Promise<number> =>
    (await pagina.locator('#texto').innerText()).replace(/\s/g, '').length;
  // Em um círculo de raio 3 cabem 29 casas.
  expect(await iluminadas(), 'as casas à vista, sem a tocha').toBeLessThanOrEqual(29);

  await irAte(pagina, '+');
  await irAte(pagina, 't');
  await expect(pagina.getByRole('log')).toContainText('notou você.');
  await expect(pagina.getByRole('log')).toContainText('Você pegou a Tocha.');
  await pagina.keyboard.press('ArrowDown');
  await pagina.keyboard.press('ArrowDown');
  expect(await iluminadas(), 'as casas à vista, com a tocha').toBeGreaterThan(29);
}

/** Quantos milissegundos a tela leva para alcançar o jogo, antes da foto. */
export const esperaDaFoto = 500;

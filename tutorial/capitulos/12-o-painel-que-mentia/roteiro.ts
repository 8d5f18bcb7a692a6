import { expect, type Page } from '@playwright/test';

/** Briga, pega a armadura, e confere que o painel e o diário contam a verdade. */
export async function roteiro(pagina: Page): Promise<void> {
  const painel = pagina.locator('#status');
  const diario = pagina.getByRole('log');
  const apertar = async (tecla: string, vezes: number): Promise<void> => {
    for (let i = 0; i < vezes; i++) await pagina.keyboard.press(tecla);
  };

  await expect(painel.getByRole('img', { name: 'Vida 10 de 10' })).toBeVisible();
  await apertar('ArrowRight', 2);
  await apertar('ArrowDown', 9);
  await expect(painel.getByRole('img', { name: 'Vida 6 de 10' })).toBeVisible();
  await expect(diario).toContainText('Serpente acerta Lia: 3 de dano.');
  await expect(diario).toContainText('Goblin caiu.');

  await apertar('ArrowLeft', 2);
  await expect(painel).toContainText('Turno 13, ataque 2, defesa 5');
  await expect(painel.getByRole('img', { name: 'Armadura' })).toBeVisible();
  await expect(diario).toContainText('Você pegou a Armadura.');
  await expect(pagina.locator('#texto')).toContainText('P @ s');

  // Dois quadros depois, a cena também já foi desenhada.
  await pagina.evaluate(
    () => new Promise((pronto) => requestAnimationFrame(() => requestAnimationFrame(pronto))),
  );
}

import { expect, type Page } from '@playwright/test';

/** Joga com as setas, e confere que o texto e a cena mostram a mesma partida. */
export async function roteiro(pagina: Page): Promise<void> {
  const texto = pagina.locator('#texto');
  const tela = pagina.locator('#palco canvas');

  // O chão é escuro; a casa de uma criatura tem pixels claros. A sala de 11 casas fica no centro.
  const ocupada = (coluna: number, linha: number): Promise<boolean> =>
    tela.evaluate(
      (canvas: HTMLCanvasElement, casa) => {
        const x = canvas.width / 2 + (casa.coluna - 5.5) * 16;
        const y = canvas.height / 2 + (casa.linha - 5.5) * 16;
        const area = canvas.getContext('2d')?.getImageData(x + 2, y + 2, 12, 10);
        return [...(area?.data ?? [])].some((valor, i) => i % 4 < 3 && valor > 180);
      },
      { coluna, linha },
    );

  // Só a tela 2D deixa ler os pixels.
  await pagina.goto(`${pagina.url()}?grafico=2d`);
  await expect(texto).toContainText('P @ _ _ _ P _ _ _ k P');
  await expect.poll(() => ocupada(1, 1), 'o herói na casa inicial').toBe(true);

  for (const tecla of ['Right', 'Right', 'Down', 'Down']) {
    await pagina.keyboard.press(`Arrow${tecla}`);
  }
  await expect(texto).toContainText('P _ _ _ _ P _ _ _ k P');
  await expect(texto).toContainText('P _ _ @');
  await expect.poll(() => ocupada(1, 1), 'a casa inicial vazia').toBe(false);
  await expect.poll(() => ocupada(3, 3), 'o herói na casa nova').toBe(true);
  await expect(pagina.getByRole('log')).toHaveText('Pegue a chave e fuja pela escada!');
}

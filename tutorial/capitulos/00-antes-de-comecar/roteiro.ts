import { expect, type Page } from '@playwright/test';

/** Confere que o palco apareceu, e que o chão foi pintado. */
export async function roteiro(pagina: Page): Promise<void> {
  const tela = pagina.getByRole('img', { name: 'O palco vazio' });
  await expect(tela).toBeVisible();
  const vermelhoNoMeio = (): Promise<number | undefined> =>
    tela.evaluate(
      (canvas: HTMLCanvasElement) =>
        canvas.getContext('2d')?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[0],
    );
  await expect.poll(vermelhoNoMeio, 'a luz no meio do palco').toBeGreaterThan(50);
}

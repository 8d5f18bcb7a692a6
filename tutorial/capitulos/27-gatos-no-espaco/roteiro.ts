import { expect, type Page } from '@playwright/test';

/** Deixa as naves caírem em órbita, e então gira, atira e acelera com as duas. */
export async function roteiro(pagina: Page): Promise<void> {
  const { keyboard: teclado, clock: relogio } = pagina;
  const placar = pagina.getByLabel('Placar');
  const voarAte = async (tique: number): Promise<void> => {
    for (let i = 0; i < 60; i++) {
      const falta = tique - Number(await placar.getAttribute('data-turno'));
      if (falta > 0) await relogio.fastForward(Math.min(250, 17 * falta));
      else return;
    }
    throw new Error(`O duelo não chegou ao tique ${tique}.`);
  };

  await expect(pagina.getByRole('dialog')).toContainText('Computador manso');
  await relogio.install({ time: 0 });
  await relogio.pauseAt(3_600_000);
  for (const tecla of ['ArrowDown', 'ArrowLeft']) await teclado.press(tecla);
  await pagina.getByRole('button', { name: 'Jogar' }).click();
  await pagina.getByRole('button', { name: 'Decolar' }).click();

  await voarAte(170);
  for (const tecla of ['KeyA', 'ArrowRight']) await teclado.down(tecla);
  await voarAte(196);
  for (const tecla of ['KeyA', 'ArrowRight']) await teclado.up(tecla);
  for (const tecla of ['Space', 'Enter']) await teclado.press(tecla);
  await voarAte(206);
  await teclado.press('Space');
  await teclado.down('KeyW');
  await voarAte(224);
  await expect(placar).toContainText(/0\/3.*0\/3/);

  // Sem a gravidade, a nave 1 nunca sairia da metade esquerda da tela.
  const ladoDaNave = await pagina
    .locator('canvas[data-grafico]')
    .evaluate((tela: HTMLCanvasElement) => {
      const copia = new OffscreenCanvas(tela.width, tela.height).getContext('2d');
      copia?.drawImage(tela, 0, 0);
      const cores = new Uint32Array(
        copia?.getImageData(0, 0, tela.width, tela.height).data.buffer ?? [],
      );
      const VINHO_DA_ETIQUETA = 0xff422384;
      return (cores.indexOf(VINHO_DA_ETIQUETA) % tela.width) / tela.width;
    });
  expect(ladoDaNave).toBeGreaterThan(0.5);
}

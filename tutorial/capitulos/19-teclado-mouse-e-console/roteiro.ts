import { expect, type Page } from '@playwright/test';

/** Joga pelas três entradas: uma tecla, um clique e frases digitadas no console. */
export async function roteiro(pagina: Page): Promise<void> {
  // O jogo ainda não tem semente: sem isto, cada visita cairia em outra caverna.
  await pagina.addInitScript(
    '{ let n = 7; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }',
  );
  await pagina.reload();
  const status = pagina.locator('#status');
  const diario = pagina.getByRole('log');
  const digitar = async (texto: string): Promise<void> => {
    await pagina.keyboard.press('c');
    await pagina.keyboard.type(texto);
    await pagina.keyboard.press('Enter');
    await pagina.keyboard.press('Escape');
  };

  await expect(status).toContainText('Turno 0,');
  await pagina.keyboard.press('Space');
  await expect(status).toContainText('Turno 1,');
  await digitar('ESPERAR');
  await expect(status).toContainText('Turno 2,');

  // Um clique no próprio herói quer dizer "esperar". O mapa em texto diz onde ele está.
  const linhas = ((await pagina.locator('#texto').textContent()) ?? '').split('\n').slice(0, -1);
  const y = linhas.findIndex((linha) => linha.includes('@'));
  const linha = linhas[y] ?? '';
  const casa = {
    dx: linha.indexOf('@') / 2 + 0.5 - (linha.length + 1) / 4,
    dy: y + 0.5 - linhas.length / 2,
  };
  const tela = pagina.locator('#palco canvas');
  await expect(async () => {
    const position = await tela.evaluate((canvas: HTMLCanvasElement, { dx, dy }) => {
      const { width, height } = canvas.getBoundingClientRect();
      const lado = (16 * width) / canvas.width;
      return { x: width / 2 + dx * lado, y: height / 2 + dy * lado };
    }, casa);
    await tela.click({ position });
    await expect(status).not.toContainText('Turno 2,');
  }).toPass({ timeout: 20_000 });

  // Um passeio, para a foto mostrar mais da sala.
  for (const destino of ['9 3', '8 2', '6 3', '6 5']) await digitar(`ir ${destino}`);
  await digitar('ajuda');
  await expect(diario).toContainText('ir X Y: anda até uma casa conhecida');
  await digitar('olhar');
  await expect(diario).toContainText('Você está em (');
  await digitar('mvoer norte');
  await expect(diario).toContainText('Você quis dizer "mover norte"?');
  await pagina.keyboard.press('c');
  await pagina.keyboard.type('andar para o norte');
}

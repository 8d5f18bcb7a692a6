import { expect, test } from './apoio';

// Quem tem placa de vídeo vê o WebGL, e quase todos os outros testes só veem o Canvas 2D.
for (const jogo of ['wumboss', 'espaco']) {
  test(`com WebGL, a cena de ${jogo} sai igual à do Canvas 2D`, async ({ page, site }) => {
    const fotos: string[] = [];
    for (const grafico of ['2d', 'webgl']) {
      await page.goto(`${site.http}jogar/index.html?grafico=${grafico}#jogo=${jogo}&semente=abc`);
      const tela = page.locator(`canvas[data-grafico="${grafico}"][data-animando=false]`);
      // Só a cena: o que o HTML põe por cima dela sairia igual mesmo com ela em branco.
      const style =
        'body * { visibility: hidden !important } canvas[data-grafico] { visibility: visible !important } dialog { display: none !important }';
      const foto = await tela.screenshot({ style });
      fotos.push(foto.toString('base64'));
    }
    const { diferenca, cores } = await page.evaluate(async (pngs) => {
      const [a, b] = await Promise.all(
        pngs.map(async (png) => {
          const imagem = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
          await imagem.decode();
          const pincel = new OffscreenCanvas(imagem.width, imagem.height).getContext('2d')!;
          pincel.drawImage(imagem, 0, 0);
          return pincel.getImageData(0, 0, imagem.width, imagem.height).data;
        }),
      );
      return {
        diferenca: a.filter((valor, i) => Math.abs(valor - b[i]) > 24).length / a.length,
        cores: [a, b].map(({ buffer }) => new Set(new Uint32Array(buffer)).size),
      };
    }, fotos);
    // Duas telas vazias também seriam iguais.
    expect(Math.min(...cores)).toBeGreaterThan(30);
    expect(diferenca).toBeLessThan(0.002);
  });
}

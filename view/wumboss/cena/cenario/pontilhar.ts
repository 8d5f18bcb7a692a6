import { criarTela } from '../../../comum/arte/Arte';

/** Vermelho, verde, azul e opacidade, de 0 a 255. */
export type Tinta = readonly [number, number, number, number];

/** A tinta de uma cor como `#ffdca8`, com o brilho multiplicado por `forca`. */
export function tintaDe(cor: string, forca = 1, opacidade = 1): Tinta {
  const canal = (inicio: number): number => parseInt(cor.slice(inicio, inicio + 2), 16) * forca;
  return [canal(1), canal(3), canal(5), 255 * opacidade];
}

/** Uma imagem feita ponto por ponto: sem degradês, ela fica tão nítida quanto os sprites. */
export function pontilhar(
  largura: number,
  altura: number,
  tintaEm: (x: number, y: number) => Tinta | undefined,
): HTMLCanvasElement {
  const tela = criarTela(largura, altura);
  const imagem = tela.createImageData(largura, altura);
  const { data } = imagem;
  for (let y = 0, i = 0; y < altura; y++) {
    for (let x = 0; x < largura; x++, i += 4) {
      const tinta = tintaEm(x, y);
      if (!tinta) continue;
      data[i] = tinta[0];
      data[i + 1] = tinta[1];
      data[i + 2] = tinta[2];
      data[i + 3] = tinta[3];
    }
  }
  tela.putImageData(imagem, 0, 0);
  return tela.canvas;
}

/** Vale 1 e 0 em pixels alternados. Somado a uma distância, mistura duas faixas onde se tocam. */
export function xadrez(x: number, y: number): number {
  return (x + y) & 1;
}

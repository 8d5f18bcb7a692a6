import { criarTela } from '../../../comum/arte/Arte';
import { silhueta } from '../../../comum/arte/silhueta';
import { TINTAS } from './tintas';

/** Diz a cor do pixel que fica a (x, y) do centro. Sem cor, ele é transparente. */
export type Molde = (x: number, y: number) => string | undefined;

const prontas = new Map<string, HTMLCanvasElement>();

/** Pinta uma imagem só na primeira vez em que ela é pedida. */
export function lembrar(chave: string, pintar: () => HTMLCanvasElement): HTMLCanvasElement {
  const pronta = prontas.get(chave) ?? pintar();
  prontas.set(chave, pronta);
  return pronta;
}

/**
 * Pinta uma imagem perguntando a cor de cada pixel. Um sprite girado ou ampliado sairia torto;
 * assim, a nave fica nítida em qualquer rumo, e o planeta, em qualquer tamanho.
 */
export function pontilhar(alcance: number, molde: Molde, alcanceY = alcance): HTMLCanvasElement {
  const [meiaLargura, meiaAltura] = [Math.ceil(alcance), Math.ceil(alcanceY)];
  const tela = criarTela(2 * meiaLargura + 1, 2 * meiaAltura + 1);
  const imagem = tela.createImageData(tela.canvas.width, tela.canvas.height);
  const bytes = new DataView(imagem.data.buffer);
  for (let y = -meiaAltura, i = 0; y <= meiaAltura; y++) {
    for (let x = -meiaLargura; x <= meiaLargura; x++, i += 4) {
      const cor = molde(x, y);
      if (cor) bytes.setUint32(i, parseInt(cor.slice(1), 16) * 256 + 255);
    }
  }
  tela.putImageData(imagem, 0, 0);
  return tela.canvas;
}

/** A mesma imagem, com o contorno escuro que todos os sprites têm. */
export function contornar(imagem: HTMLCanvasElement): HTMLCanvasElement {
  const tela = criarTela(imagem.width + 2, imagem.height + 2);
  const sombra = silhueta(imagem, TINTAS.contorno);
  for (const lado of [0, 2]) {
    tela.drawImage(sombra, lado, 1);
    tela.drawImage(sombra, 1, lado);
  }
  tela.drawImage(imagem, 1, 1);
  return tela.canvas;
}

/** A cor de um degradê. Entre dois tons, os pixels se alternam, como em um tabuleiro de xadrez. */
export function tom(
  tons: readonly string[],
  nivel: number,
  x: number,
  y: number,
): string | undefined {
  const trama = ((((x ^ y) & 1) << 1) + (y & 1) + 0.5) / 4;
  return tons[Math.max(0, Math.min(tons.length - 1, Math.floor(nivel + trama)))];
}

/** Um número de 0 a 1 que parece sorteado, mas é sempre o mesmo para o mesmo par. */
export function acaso(a: number, b: number): number {
  return Math.abs(Math.sin(a * 127.1 + b * 311.7) * 43758.5453) % 1;
}

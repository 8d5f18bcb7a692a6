import { pontilhar, tintaDe, xadrez } from './pontilhar';

/** A força da luz em cada anel, de dentro para fora. Com 0,5, o terreno fica como foi desenhado. */
const ANEIS = [0.8, 0.8, 0.8, 0.73, 0.66, 0.58, 0.5, 0.43];
const prontos = new Map<string, HTMLCanvasElement>();

/** Os anéis de uma luz, em um quadrado. Cada cor e cada raio, em pixels, são pintados uma vez só. */
export function halo(cor: string, raio: number): HTMLCanvasElement {
  const chave = `${cor} ${raio}`;
  const imagem = prontos.get(chave) ?? pintar(cor, raio);
  prontos.set(chave, imagem);
  return imagem;
}

function pintar(cor: string, raio: number): HTMLCanvasElement {
  const tintas = ANEIS.map((forca) => tintaDe(cor, forca));
  return pontilhar(2 * raio, 2 * raio, (x, y) => {
    const distancia = Math.sqrt((x + 0.5 - raio) ** 2 + (y + 0.5 - raio) ** 2) + 2 * xadrez(x, y);
    return tintas[Math.min(ANEIS.length - 1, Math.floor((distancia / raio) * ANEIS.length))];
  });
}

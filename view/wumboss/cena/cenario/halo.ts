import { criarTela } from '../../../comum/arte/Arte';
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
  const quarto = pontilhar(raio, raio, (x, y) => {
    const distancia = Math.sqrt(x * x + y * y) + 2 * xadrez(x, y);
    return tintas[Math.min(ANEIS.length - 1, Math.floor((distancia / raio) * ANEIS.length))];
  });
  // Os outros três quartos são o mesmo, girado.
  const tela = criarTela(2 * raio);
  tela.translate(raio, raio);
  for (let giro = 0; giro < 4; giro++) {
    tela.drawImage(quarto, 0, 0);
    tela.transform(0, 1, -1, 0, 0, 0);
  }
  return tela.canvas;
}

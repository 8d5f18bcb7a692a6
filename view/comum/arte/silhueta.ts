import { criarTela } from './Arte';

const prontas = new WeakMap<HTMLCanvasElement, Map<string, HTMLCanvasElement>>();

/** A mesma imagem, toda de uma cor só. */
export function silhueta(imagem: HTMLCanvasElement, cor: string): HTMLCanvasElement {
  const cores = prontas.get(imagem) ?? new Map<string, HTMLCanvasElement>();
  const pronta = cores.get(cor) ?? tingir(imagem, cor);
  prontas.set(imagem, cores.set(cor, pronta));
  return pronta;
}

function tingir(imagem: HTMLCanvasElement, cor: string): HTMLCanvasElement {
  const pincel = criarTela(imagem.width, imagem.height);
  pincel.drawImage(imagem, 0, 0);
  pincel.globalCompositeOperation = 'source-in';
  pincel.fillStyle = cor;
  pincel.fillRect(0, 0, imagem.width, imagem.height);
  return pincel.canvas;
}

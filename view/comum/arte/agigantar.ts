import { criarTela, LADO } from './Arte';

const MAIOR = 1.5 * LADO;
const prontas = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();

/**
 * O mesmo sprite, uma vez e meia maior, com os pixels do tamanho de sempre. Sobra um vão embaixo,
 * para que, centrado em uma casa, ele pise no mesmo chão que os outros.
 */
export function agigantar(sprite: HTMLCanvasElement): HTMLCanvasElement {
  const pronta = prontas.get(sprite) ?? ampliar(sprite);
  prontas.set(sprite, pronta);
  return pronta;
}

/** É o algoritmo Scale2x: o canto de um pixel pega a cor dos dois vizinhos, se eles concordam. */
function ampliar(sprite: HTMLCanvasElement): HTMLCanvasElement {
  const tela = criarTela(MAIOR, 2 * MAIOR - LADO);
  tela.drawImage(sprite, 0, 0);
  const origem = new Uint32Array(tela.getImageData(0, 0, LADO, LADO).data.buffer);
  const cor = (x: number, y: number): number =>
    x < 0 || x >= LADO ? 0 : (origem[y * LADO + x] ?? 0);

  const imagem = tela.createImageData(MAIOR, MAIOR);
  const destino = new Uint32Array(imagem.data.buffer);
  destino.forEach((_, i) => {
    const [u, v] = [((i % MAIOR) + 0.5) / 1.5, (Math.floor(i / MAIOR) + 0.5) / 1.5];
    // O pixel que cai bem na divisa fica com o lado de dentro: o rosto cresce, o contorno não.
    const [x, y] = [u, v].map((n) => (n > LADO / 2 ? Math.ceil(n) - 1 : Math.floor(n))) as [
      number,
      number,
    ];
    const [dx, dy] = [u - x < 0.5 ? -1 : 1, v - y < 0.5 ? -1 : 1];
    const [lado, topo] = [cor(x + dx, y), cor(x, y + dy)];
    const quina = lado === topo && lado !== cor(x, y - dy) && topo !== cor(x - dx, y);
    destino[i] = quina && Number.isInteger(u) && Number.isInteger(v) ? lado : cor(x, y);
  });
  tela.putImageData(imagem, 0, 0);
  return tela.canvas;
}

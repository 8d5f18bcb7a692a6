import { embaralhar } from './ladrilhos';
import { pontilhar, tintaDe, xadrez } from './pontilhar';

/** De quantos em quantos pixels o desenho da rocha se repete. */
export const LADO_DA_ROCHA = 96;
const [LARGURA_DA_PEDRA, ALTURA_DA_PEDRA] = [24, 16];
const [COLUNAS, FILEIRAS] = [LADO_DA_ROCHA / LARGURA_DA_PEDRA, LADO_DA_ROCHA / ALTURA_DA_PEDRA];
/** O brilho de cada parte de uma pedra, em relação à cor da sombra. */
const BRILHOS = { fenda: 0.6, baixo: 1.05, meio: 1.4, alto: 2 };
const ESCURO = '#07060c';

let donas: Uint8Array | undefined;

/** Pedras amontoadas no escuro, em um ladrilho que se emenda. É o mesmo em toda sala: nada revela. */
export function pintarRocha(sombra: string): HTMLCanvasElement {
  const pedras = (donas ??= repartir());
  const [fenda, baixo, meio, alto] = Object.values(BRILHOS).map((um) => tintaDe(sombra, um));
  const volta = (n: number): number => (n + LADO_DA_ROCHA) % LADO_DA_ROCHA;
  return pontilhar(LADO_DA_ROCHA, LADO_DA_ROCHA, (x, y) => {
    const outra = (dx: number, dy: number): boolean =>
      pedras[volta(y + dy) * LADO_DA_ROCHA + volta(x + dx)] !== pedras[y * LADO_DA_ROCHA + x];
    if (outra(1, 0) || outra(0, 1) || outra(0, 2)) return fenda;
    if (outra(0, -1)) return alto;
    return outra(2, 4 + 2 * xadrez(x, y)) ? baixo : meio;
  });
}

/** A que pedra pertence cada pixel: à que tem o centro mais perto. */
function repartir(): Uint8Array {
  const pedras = new Uint8Array(LADO_DA_ROCHA ** 2);
  const menores = new Float32Array(LADO_DA_ROCHA ** 2).fill(Infinity);
  for (let pedra = 0; pedra < COLUNAS * FILEIRAS; pedra++) {
    const lugar = { x: pedra % COLUNAS, y: Math.floor(pedra / COLUNAS) };
    const sorte = embaralhar(lugar, 1);
    const x = (lugar.x + (lugar.y % 2) / 2) * LARGURA_DA_PEDRA + (sorte % 15) + LADO_DA_ROCHA;
    const y = lugar.y * ALTURA_DA_PEDRA + ((sorte >> 8) % 11) + LADO_DA_ROCHA;
    for (let dy = -ALTURA_DA_PEDRA; dy <= ALTURA_DA_PEDRA; dy++) {
      for (let dx = -LARGURA_DA_PEDRA; dx <= LARGURA_DA_PEDRA; dx++) {
        const i = ((y + dy) % LADO_DA_ROCHA) * LADO_DA_ROCHA + ((x + dx) % LADO_DA_ROCHA);
        const distancia = dx * dx + 2 * dy * dy;
        if (distancia >= (menores[i] ?? 0)) continue;
        menores[i] = distancia;
        pedras[i] = pedra;
      }
    }
  }
  return pedras;
}

/** A boca da caverna: a rocha escurece para as bordas, onde há estalactites e estalagmites. */
export function pintarBoca(largura: number, altura: number): HTMLCanvasElement {
  const veus = [0, 0, 0, 0.14, 0.28, 0.42, 0.55].map((forca) => tintaDe(ESCURO, 1, forca));
  const ponta = tintaDe(ESCURO);
  const pontas = (lado: number): number[] =>
    Array.from({ length: largura }, (_, x) => {
      const sorte = embaralhar({ x: Math.floor(x / 9), y: lado }, 2) % 100;
      const nosCantos = 0.25 + ((2 * x) / largura - 1) ** 2;
      const afinando = 1 - Math.abs((x % 9) - 4) / 5;
      return nosCantos * altura * (0.02 + (afinando * (20 + sorte)) / 800);
    });
  const [teto, chao] = [pontas(0), pontas(1)];
  return pontilhar(largura, altura, (x, y) => {
    if (y < (teto[x] ?? 0) || altura - y < 0.7 * (chao[x] ?? 0)) return ponta;
    const longe = Math.sqrt(((2 * x) / largura - 1) ** 2 + ((2 * y) / altura - 1) ** 2);
    return veus[Math.min(veus.length - 1, Math.floor(5 * longe + 0.3 * xadrez(x, y)))];
  });
}

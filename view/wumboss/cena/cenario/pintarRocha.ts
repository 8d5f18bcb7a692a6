import { embaralhar } from './ladrilhos';
import { pontilhar, tintaDe, xadrez } from './pontilhar';

/** De quantos em quantos pixels o desenho da rocha se repete. */
export const LADO_DA_ROCHA = 96;
const [LARGURA_DA_PEDRA, ALTURA_DA_PEDRA] = [24, 16];
const [COLUNAS, FILEIRAS] = [LADO_DA_ROCHA / LARGURA_DA_PEDRA, LADO_DA_ROCHA / ALTURA_DA_PEDRA];
/** Até onde uma pedra chega, a partir do centro dela. */
const ALCANCE = { x: 18, y: 13 };
/** O brilho de cada parte de uma pedra, em relação à cor da sombra. */
const BRILHOS = { fenda: 0.6, baixo: 1.05, meio: 1.4, alto: 2 };
const ESCURO = '#07060c';

let donas: Uint8Array | undefined;

/** Pedras amontoadas no escuro, em um ladrilho que se emenda. É o mesmo em toda sala: nada revela. */
export function pintarRocha(sombra: string): HTMLCanvasElement {
  const pedras = (donas ??= repartir());
  const [fenda, baixo, meio, alto] = Object.values(BRILHOS).map((um) => tintaDe(sombra, um));
  const pedraEm = (x: number, y: number): number | undefined =>
    pedras[(y % LADO_DA_ROCHA) * LADO_DA_ROCHA + (x % LADO_DA_ROCHA)];
  return pontilhar(LADO_DA_ROCHA, LADO_DA_ROCHA, (x, y) => {
    const pedra = pedraEm(x, y + 1);
    if (pedra !== pedraEm(x + 1, y + 1) || pedra !== pedraEm(x, y + 3)) return fenda;
    if (pedra !== pedraEm(x, y)) return alto;
    return pedra === pedraEm(x + 2, y + 5 + 2 * xadrez(x, y)) ? meio : baixo;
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
    for (let dy = -ALCANCE.y; dy <= ALCANCE.y; dy++) {
      for (let dx = -ALCANCE.x; dx <= ALCANCE.x; dx++) {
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
    const dx = (2 * x) / largura - 1;
    const dy = (2 * y) / altura - 1;
    const longe = Math.sqrt(dx * dx + dy * dy);
    return veus[Math.min(veus.length - 1, Math.floor(5 * longe + 0.3 * xadrez(x, y)))];
  });
}

import { contornar, lembrar, pontilhar, tom } from './pontilhar';
import { TINTAS } from './tintas';

const LA = [TINTAS.contorno, TINTAS.breu, TINTAS.roxo, TINTAS.lilas, TINTAS.rosa, TINTAS.branco];

/** As voltas de lã, da de cima para a de baixo: o eixo em que cada uma se enrola, e a largura. */
const VOLTAS = [
  { eixo: [0.62, 0.72, -0.3], largura: 0.27 },
  { eixo: [-0.72, 0.62, 0.3], largura: 0.4 },
  { eixo: [0.95, 0.1, 0.28], largura: 0.54 },
  { eixo: [0.1, 0.95, 0.28], largura: 2 },
] as const;

/** A grossura de um fio, em raios do planeta. */
const FIO = 0.135;

/** O planeta: uma esfera enrolada em lã. O raio é em pixels. */
export function novelo(raio: number): HTMLCanvasElement {
  const molde = (coluna: number, linha: number): string | undefined => {
    const [x, y] = [coluna / raio, linha / raio];
    if (x * x + y * y >= 1) return undefined;
    const z = Math.sqrt(1 - x * x - y * y);
    let luz = 2.35 + 1.75 * (-0.55 * x - 0.6 * y + 0.58 * z);
    for (const { eixo, largura } of VOLTAS) {
      const altura = x * eixo[0] + y * eixo[1] + z * eixo[2];
      const paraFora = Math.abs(altura) - largura;
      if (paraFora < 0) {
        const noVao = ((altura + largura) / FIO) % 1 > 0.7;
        return tom(
          LA,
          noVao ? Math.round(luz) - 1 : Math.round(luz) + (luz % 1) / 2 - 0.25,
          coluna,
          linha,
        );
      }
      // Cada volta faz sombra nas de baixo.
      if (paraFora < 0.05) luz -= 1.3;
    }
    return undefined;
  };
  return lembrar(`novelo ${raio}`, () => contornar(pontilhar(raio, molde)));
}

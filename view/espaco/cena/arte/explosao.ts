import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Animacao } from '../../../comum/motor/efeitos';
import { acaso, lembrar, pontilhar } from './pontilhar';
import { TINTAS } from './tintas';

const QUADROS = 12;
const RAIO = 34;
const FOGO = [
  TINTAS.branco,
  TINTAS.creme,
  TINTAS.ouro,
  TINTAS.laranja,
  TINTAS.vermelho,
  TINTAS.vinho,
  TINTAS.chumbo,
];

/** Uma bola de fogo que se abre em gomos, esfria e vira fumaça. */
export function explosao(centro: Posicao): Animacao {
  return {
    duracao: 800,
    desenhar(pincel, t) {
      const quadro = Math.floor(t * QUADROS);
      pincel.carimbar(
        lembrar(`explosao ${quadro}`, () => pintar((quadro + 1) / QUADROS)),
        centro,
      );
    },
  };
}

function pintar(t: number): HTMLCanvasElement {
  const gomos = Array.from({ length: 11 }, (_, i) => {
    const distancia = RAIO * Math.sqrt(t) * (0.2 + 0.55 * acaso(i, 1));
    const raio = RAIO * (0.25 + 0.15 * acaso(i, 2)) * Math.min(1, 2.2 * (1.05 - t));
    return { x: distancia * Math.cos(i * 2.4), y: distancia * Math.sin(i * 2.4), raio };
  });
  return pontilhar(RAIO * 1.1, (x, y) => {
    const beirada = Math.min(
      ...gomos.map((gomo) => Math.hypot(x - gomo.x, y - gomo.y) / gomo.raio),
    );
    if (beirada > 1) return undefined;
    return FOGO[Math.min(FOGO.length - 1, Math.floor(5 * t + 2.6 * beirada * beirada))];
  });
}

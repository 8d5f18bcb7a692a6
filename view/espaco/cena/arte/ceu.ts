import type { Tamanho } from '../../../../model/grade/Grade';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import { acaso, lembrar, pontilhar, tom } from './pontilhar';
import { TINTAS } from './tintas';

/** Meios-tons entre o contorno e os azuis e roxos da paleta: o fundo não pode disputar com os tiros. */
const NEVOA_FRIA = ['#100d1a', TINTAS.contorno, '#1a1a34', '#1f2850', '#25356e'];
const NEVOA_QUENTE = ['#100d1a', TINTAS.contorno, '#221735', '#331f4d', TINTAS.breu];
const ESTRELAS = [
  TINTAS.chumbo,
  TINTAS.chumbo,
  TINTAS.pedra,
  TINTAS.aco,
  TINTAS.lilas,
  TINTAS.prata,
];

/** Manchas macias, de -1 a 1: ondas que entortam umas às outras. */
function nuvem(x: number, y: number): number {
  const grandes =
    Math.sin(x / 47 + 1.7 * Math.sin(y / 39)) * Math.sin(y / 43 + 1.3 * Math.sin(x / 31));
  return 0.75 * grandes + 0.25 * Math.sin(x / 11 + 2 * Math.sin(y / 13)) * Math.sin(y / 9 + x / 23);
}

/** O fundo: uma nebulosa em diagonal, estrelas e o clarão em volta do planeta, medido do centro. */
export function ceu(
  { largura, altura }: Tamanho,
  planeta: Posicao,
  raio: number,
): HTMLCanvasElement {
  const molde = (x: number, y: number): string | undefined => {
    const sorte = acaso(x, y);
    if (sorte < 0.0022) return ESTRELAS[Math.floor(acaso(y, x) * ESTRELAS.length)];
    const mancha = nuvem(x, y);
    const daFaixa = (y + 0.55 * x) / 85 + 0.55 * mancha;
    const nevoa = 0.5 + (2.1 + 1.1 * mancha) / (1 + daFaixa ** 4);
    const clarao = 4.6 - (Math.hypot(x - planeta.x, y - planeta.y) - raio) / 4.5;
    const quente = clarao > nevoa || daFaixa + sorte * 0.3 > 0.15;
    return tom(quente ? NEVOA_QUENTE : NEVOA_FRIA, Math.max(nevoa, clarao), x, y);
  };
  return lembrar(`ceu ${largura} ${altura} ${planeta.x} ${planeta.y} ${raio}`, () =>
    pontilhar(largura / 2, molde, altura / 2),
  );
}

/** Uma estrela de quatro pontas, com braços de tantos pixels. */
export function estrela(braco: number): HTMLCanvasElement {
  const cores = [TINTAS.prata, TINTAS.pedra, TINTAS.chumbo, TINTAS.chumbo];
  return lembrar(`estrela ${braco}`, () =>
    pontilhar(braco, (x, y) => (x * y === 0 ? cores[Math.abs(x + y)] : undefined)),
  );
}

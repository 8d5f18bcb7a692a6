import type { Tamanho } from '../../../../model/grade/Grade';
import { LADO } from '../../../comum/arte/Arte';

/** Quantos pixels das casas da beirada podem ficar cortados, se com isso tudo couber maior. */
const SOBRA = 9;
/** Com menos casas que isto de lado a lado, os sprites ficam enormes. */
const MENOS_CASAS = 8;

/** Um pedaço de um eixo, do começo ao fim, em pixels. */
export type Trecho = readonly [number, number];

/**
 * Quantos pontos do monitor dar a cada pixel da arte: o máximo em que cabe tudo o que o herói pode
 * enxergar. O que ele já descobriu não entra na conta, para o tamanho não mudar a cada passo.
 *
 * @param area - O palco, em pontos do monitor.
 * @param sala - A sala, em casas.
 * @param visao - Até quantas casas o herói vê.
 * @param densidade - Quantos pontos do monitor há em um pixel do CSS.
 */
export function escolherEscala(
  area: Tamanho,
  sala: Tamanho,
  visao: number,
  densidade: number,
): number {
  const caber = (pontos: number, casas: number): number =>
    Math.floor(pontos / (Math.max(3, casas) * LADO - 2 * SOBRA));
  const menorLado = Math.min(area.largura, area.altura);
  const aVista = Math.min(
    caber(area.largura, Math.min(2 * visao + 1, sala.largura)),
    caber(area.altura, Math.min(2 * visao + 1, sala.altura)),
  );
  // Se a visão é enorme, é melhor a câmera acompanhar o herói do que tudo ficar miúdo.
  const menor = Math.min(caber(menorLado, 12), Math.round(3 * densidade));
  const maior = Math.min(Math.round(menorLado / (MENOS_CASAS * LADO)), Math.round(7 * densidade));
  // Em um palco apertado, como a prévia da oficina, mais vale ver pouco e entender o que se vê.
  const legivel = Math.min(caber(menorLado, 6), Math.floor(2 * densidade));
  return Math.max(1, legivel, menor, Math.min(aVista, maior));
}

/** O trecho que cobre estas casas, dadas pela coluna ou pela linha. */
export function cobrir(casas: readonly number[]): Trecho {
  return [Math.min(...casas) * LADO, (Math.max(...casas) + 1) * LADO];
}

/**
 * Para onde a câmera olha, em um eixo: o meio do que o herói conhece, se cabe; senão, o herói.
 *
 * @param heroi - Onde está o desenho dele.
 * @param conhecido - O que ele conhece da sala.
 * @param briga - Ele e os inimigos à vista, que não devem ficar de fora.
 * @param janela - Quanto a câmera vê.
 */
export function focar(heroi: number, conhecido: Trecho, briga: Trecho, janela: number): number {
  const [inicio, fim] = conhecido;
  const metade = janela / 2;
  // Na troca de sala, o desenho do herói ainda vem vindo lá de fora, e a câmera espera por ele.
  const dentro = limitar(heroi, inicio, fim);
  const centro = limitar(dentro, inicio + metade, fim - metade);
  const comABriga = limitar(centro, briga[1] - metade, briga[0] + metade);
  return (
    limitar(comABriga, dentro - metade + LADO / 2, dentro + metade - LADO / 2) + heroi - dentro
  );
}

/** O valor mais próximo entre os dois limites. Se eles se cruzam, o meio do caminho. */
function limitar(valor: number, menor: number, maior: number): number {
  return menor > maior ? (menor + maior) / 2 : Math.max(menor, Math.min(maior, valor));
}

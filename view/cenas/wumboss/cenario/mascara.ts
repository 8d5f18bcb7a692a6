import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Sala } from '../../../../model/wumboss/Sala';
import type { Submundo } from '../../../../model/wumboss/Submundo';
import { criarTela, LADO } from '../../../arte/Arte';

/** Em quantos pixels a máscara some, perto de uma casa que ficou de fora. */
const BEIRA = 12;
const VIZINHAS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
const prontas = new Map<number, HTMLCanvasElement>();

/** Diz se a casa é conhecida e encosta em algum vão. A rocha mais funda se confunde com o escuro. */
export function apareceNaSala(casa: Posicao, { sala, visao }: Submundo): boolean {
  const ehVao = (ali: Posicao): boolean => {
    const terreno = visao.conhece(ali) ? sala.celula(ali).terreno : undefined;
    return terreno !== undefined && (terreno.oculto || !terreno.solido);
  };
  return (
    visao.conhece(casa) && VIZINHAS.some(({ x, y }) => ehVao({ x: casa.x + x, y: casa.y + y }))
  );
}

/**
 * Pinta de branco as casas escolhidas, com a beirada esfumada. O esfumado fica todo do lado de
 * dentro: assim o contorno não sai quadrado, e nada do que está fora aparece.
 */
export function pintarMascara(
  tela: CanvasRenderingContext2D,
  sala: Sala,
  escolhida: (casa: Posicao) => boolean,
): void {
  const casas = sala.celulas.valores.map(({ posicao }) => posicao).filter(escolhida);
  // Uma coluna a mais impede que o fim de uma fileira pareça vizinho do começo da outra.
  const numero = (x: number, y: number): number => y * (sala.celulas.largura + 1) + x;
  const dentro = new Set(casas.map(({ x, y }) => numero(x, y)));
  for (const { x, y } of casas) {
    const fora = (dx: number, dy: number): boolean => !dentro.has(numero(x + dx, y + dy));
    // Uma diagonal só conta quando nenhum dos dois lados dela já esfuma aquele canto.
    const beiras = VIZINHAS.filter(
      (v) => fora(v.x, v.y) && (v.x === 0 || v.y === 0 || !(fora(v.x, 0) || fora(0, v.y))),
    );
    const chave = beiras.reduce((soma, beira) => soma + 2 ** VIZINHAS.indexOf(beira), 0);
    const pronta = prontas.get(chave) ?? esfumar(beiras);
    prontas.set(chave, pronta);
    tela.drawImage(pronta, x * LADO, y * LADO);
  }
}

function esfumar(beiras: readonly Posicao[]): HTMLCanvasElement {
  const tela = criarTela();
  const imagem = tela.createImageData(LADO, LADO);
  imagem.data.fill(255);
  const ate = (lado: number, pixel: number): number =>
    lado === 0 ? 0 : lado < 0 ? pixel + 0.5 : LADO - pixel - 0.5;
  for (let y = 0; y < LADO; y++) {
    for (let x = 0; x < LADO; x++) {
      let forca = 255;
      for (const beira of beiras) {
        const t = Math.min(1, Math.hypot(ate(beira.x, x), ate(beira.y, y)) / BEIRA);
        forca *= t * t * (3 - 2 * t);
      }
      imagem.data[(y * LADO + x) * 4 + 3] = forca;
    }
  }
  tela.putImageData(imagem, 0, 0);
  return tela.canvas;
}

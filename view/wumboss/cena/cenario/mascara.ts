import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Sala } from '../../../../model/wumboss/Sala';
import type { Submundo } from '../../../../model/wumboss/Submundo';
import { LADO } from '../../../comum/arte/Arte';

/** Em quantos pixels a máscara some, perto de uma casa que ficou de fora. */
const BEIRA = 12;
const VIZINHAS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
const prontas = new Map<number, Uint32Array[]>();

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
  if (casas.length === 0) return;

  // Uma imagem só, do tamanho do que foi escolhido: desenhar casa por casa custaria muito mais.
  const colunas = casas.map(({ x }) => x);
  const [esquerda, topo] = [Math.min(...colunas), casas[0]?.y ?? 0];
  const largura = (Math.max(...colunas) - esquerda + 1) * LADO;
  const imagem = tela.createImageData(largura, ((casas.at(-1)?.y ?? 0) - topo + 1) * LADO);
  const pixels = new Uint32Array(imagem.data.buffer);
  for (const { x, y } of casas) {
    const fora = (dx: number, dy: number): boolean => !dentro.has(numero(x + dx, y + dy));
    // Uma diagonal só conta quando nenhum dos dois lados dela já esfuma aquele canto.
    const beiras = VIZINHAS.filter(
      (v) => fora(v.x, v.y) && (v.x === 0 || v.y === 0 || !(fora(v.x, 0) || fora(0, v.y))),
    );
    const chave = beiras.reduce((soma, beira) => soma + 2 ** VIZINHAS.indexOf(beira), 0);
    const pronta = prontas.get(chave) ?? esfumar(beiras);
    prontas.set(chave, pronta);
    const canto = ((y - topo) * largura + x - esquerda) * LADO;
    pronta.forEach((fileira, i) => pixels.set(fileira, canto + i * largura));
  }
  tela.putImageData(imagem, esquerda * LADO, topo * LADO);
}

/** Os pixels de uma casa, fileira por fileira. */
function esfumar(beiras: readonly Posicao[]): Uint32Array[] {
  const canais = new Uint8ClampedArray(LADO * LADO * 4).fill(255);
  const ate = (lado: number, pixel: number): number =>
    lado === 0 ? 0 : lado < 0 ? pixel + 0.5 : LADO - pixel - 0.5;
  for (let y = 0; y < LADO; y++) {
    for (let x = 0; x < LADO; x++) {
      let forca = 255;
      for (const beira of beiras) {
        const t = Math.min(1, Math.hypot(ate(beira.x, x), ate(beira.y, y)) / BEIRA);
        forca *= t * t * (3 - 2 * t);
      }
      canais[(y * LADO + x) * 4 + 3] = forca;
    }
  }
  return Array.from({ length: LADO }, (_, y) => new Uint32Array(canais.buffer, y * LADO * 4, LADO));
}

import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO, type Arte } from '../../comum/arte/Arte';

/** O corpo é uma fileira de bolinhas sobrepostas: tantas em cada casa. */
const BOLINHAS = 6;

/** Uma cobra no meio de um passo. */
export interface Retrato {
  /** As casas por onde ela passa, a começar por aquela em que a cabeça está entrando. */
  readonly trilha: readonly Posicao[];
  /** A que distância do começo da trilha está a cabeça, em casas. */
  readonly frente: number;
  /** A que distância está a ponta da cauda. */
  readonly fim: number;
  /** O desenho da cabeça, olhando para leste. */
  readonly cabeca: HTMLCanvasElement | undefined;
}

/** Pinta a cobra em uma tela do tamanho do tabuleiro. O que sai por um lado entra pelo outro. */
export function pintarCobra(
  tela: CanvasRenderingContext2D,
  arte: Arte,
  { largura, altura }: Tamanho,
  { trilha, frente, fim, cabeca }: Retrato,
): void {
  /** O ponto da trilha que fica a esta distância do começo, e para onde se anda nele. */
  const ponto = (distancia: number): Posicao & { giro: number } => {
    const i = Math.min(Math.floor(distancia), trilha.length - 2);
    const [a = { x: 0, y: 0 }, b = a] = [trilha[i], trilha[i + 1]];
    const [dx, dy] = [passo(b.x - a.x), passo(b.y - a.y)];
    const resto = distancia - i;
    return { x: a.x + dx * resto, y: a.y + dy * resto, giro: Math.atan2(-dy, -dx) };
  };
  const carimbar = (imagem: HTMLCanvasElement | undefined, { x, y }: Posicao, giro = 0): void => {
    if (!imagem) return;
    for (const coluna of copias(x, largura)) {
      for (const linha of copias(y, altura)) {
        const [cosseno, seno] = [Math.round(Math.cos(giro)), Math.round(Math.sin(giro))];
        const centro = [coluna, linha].map((casas) => Math.round((casas + 0.5) * LADO));
        tela.setTransform(cosseno, seno, -seno, cosseno, centro[0] ?? 0, centro[1] ?? 0);
        tela.drawImage(imagem, -LADO / 2, -LADO / 2);
      }
    }
  };

  // Primeiro todo o contorno, depois a pele: assim o corpo sai liso, e não como um colar.
  const total = Math.round((fim - frente) * BOLINHAS);
  for (const camada of ['normal', 'sombra', 'pele', 'dorso']) {
    const grossuras = arte.quadros('corpo', camada);
    for (let n = total; n > 0; n--) {
      if (camada === 'dorso' && n % (BOLINHAS / 2) !== 0) continue;
      const grossura = Math.min(grossuras.length - 1, Math.floor((total - n) / 2));
      carimbar(grossuras[grossura], ponto(frente + n / BOLINHAS));
    }
  }
  const testa = ponto(frente);
  carimbar(cabeca, testa, ponto(Math.min(frente, 0.99)).giro);
  tela.resetTransform();
}

/** Duas casas seguidas, em lados opostos do tabuleiro, estão a um passo, pelo lado de fora. */
function passo(diferenca: number): number {
  return Math.abs(diferenca) > 1 ? -Math.sign(diferenca) : diferenca;
}

/** Quem está cruzando a borda aparece dos dois lados. */
function copias(onde: number, lado: number): number[] {
  if (onde < 0) return [onde, onde + lado];
  return onde > lado - 1 ? [onde, onde - lado] : [onde];
}

import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO, type Arte } from '../../comum/arte/Arte';
import { posesDaParede } from '../../comum/arte/juntar';
import { embaralhar } from '../../wumboss/cena/cenario/ladrilhos';

/** Os dois verdes do xadrez, que ajuda a ver se a cobra está na linha da fruta. */
const GRAMA = ['#265a45', '#2a6246'];

/**
 * Pinta a grama, as pedras e, em volta, uma casa de muro ou, se a borda é aberta, de neblina.
 *
 * @param tela - Onde pintar. O tabuleiro começa uma casa para dentro dela.
 * @param arte - Os sprites.
 * @param tabuleiro - O tamanho e as pedras.
 * @param aberto - Se a cobra atravessa a borda.
 */
export function pintarJardim(
  tela: CanvasRenderingContext2D,
  arte: Arte,
  { largura, altura, pedras }: Tamanho & { readonly pedras: readonly Posicao[] },
  aberto: boolean,
): void {
  const comPedra = new Set(pedras.map(({ x, y }) => `${x},${y}`));
  const fora = (x: number, y: number): boolean => x < 0 || y < 0 || x >= largura || y >= altura;
  const solida = (x: number, y: number): boolean =>
    fora(x, y) ? !aberto : comPedra.has(`${x},${y}`);
  const noDesenho = (x: number, y: number): boolean =>
    x >= -1 && y >= -1 && x <= largura && y <= altura;

  for (let y = -1; y <= altura; y++) {
    for (let x = -1; x <= largura; x++) {
      const [esquerda, topo] = [(x + 1) * LADO, (y + 1) * LADO];
      const acaso = embaralhar({ x: x + 1, y: y + 1 }, 0);
      const por = (id: string, pose?: string): void => {
        const quadros = arte.quadros(id, pose);
        const quadro = quadros[acaso % quadros.length];
        if (quadro) tela.drawImage(quadro, esquerda, topo);
      };
      if (solida(x, y)) {
        const aberta = (dx: number, dy: number): boolean =>
          !noDesenho(x + dx, y + dy) || !solida(x + dx, y + dy);
        for (const pose of posesDaParede(aberta)) por('parede', pose);
        continue;
      }
      tela.globalAlpha = fora(x, y) ? 0.3 : 1;
      tela.fillStyle = GRAMA[(x + y) & 1] ?? '';
      tela.fillRect(esquerda, topo, LADO, LADO);
      if (acaso % 7 < 2) por('mato');
      tela.fillStyle = '#0d0a1459';
      if (solida(x, y - 1)) tela.fillRect(esquerda, topo, LADO, 3);
      if (solida(x - 1, y)) tela.fillRect(esquerda, topo, 2, LADO);
      tela.globalAlpha = 1;
    }
  }
}

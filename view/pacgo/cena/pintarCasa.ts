import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO, type Arte } from '../../comum/arte/Arte';
import { posesDaParede, type Vizinhanca } from '../../comum/arte/juntar';

/** As duas cores do chão, em xadrez. */
const LADRILHOS = ['#1d1929', '#211c2e'] as const;

/** Pinta uma casa de parede, emendada com as vizinhas. `sprite` escolhe a cor. */
export function pintarParede(
  tela: CanvasRenderingContext2D,
  { x, y }: Posicao,
  aberta: Vizinhanca,
  { arte, sprite }: { arte: Arte; sprite: string },
): void {
  for (const pose of posesDaParede(aberta)) {
    const [imagem] = arte.quadros(sprite, pose);
    if (imagem) tela.drawImage(imagem, x * LADO, y * LADO);
  }
}

/** Pinta uma casa de chão, com o que houver em cima dela. */
export function pintarChao(
  tela: CanvasRenderingContext2D,
  { x, y }: Posicao,
  emCima?: HTMLCanvasElement,
): void {
  tela.fillStyle = LADRILHOS[(x + y) % 2 === 0 ? 0 : 1];
  tela.fillRect(x * LADO, y * LADO, LADO, LADO);
  if (emCima) tela.drawImage(emCima, x * LADO, y * LADO);
}

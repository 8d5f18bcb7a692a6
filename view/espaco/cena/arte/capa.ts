import type { Arte } from '../../../comum/arte/Arte';
import { CAPA } from '../../../comum/fliperama/Apresentacao';
import { ceu, estrela } from './ceu';
import { bolinha, chama, foguete } from './foguete';
import { novelo } from './novelo';

/** A capa do jogo: duas naves se perseguindo em volta do novelo. */
export function pintarCapa(tela: CanvasRenderingContext2D, arte: Arte): void {
  const por = (imagem: HTMLCanvasElement | undefined, x: number, y: number): void => {
    if (imagem) tela.drawImage(imagem, x - (imagem.width >> 1), y - (imagem.height >> 1));
  };
  const nave = (jogador: number, gato: string, x: number, y: number, angulo: number): void => {
    const frente = { x: Math.cos(angulo), y: Math.sin(angulo) };
    por(chama(frente, 11, 0), x, y);
    por(foguete(jogador, frente, 11), x, y);
    por(arte.quadros(gato, 'cabine')[0], x, y);
  };
  por(ceu(CAPA, { x: 4, y: 20 }, 26), 48, 40);
  por(novelo(26), 52, 60);
  por(estrela(2), 10, 66);
  por(bolinha(1, 2), 52, 9);
  nave(1, 'pacoca', 25, 22, -Math.PI / 6);
  nave(2, 'tapioca', 78, 26, Math.PI / 3);
}

import { criarTela, type Arte } from '../arte/Arte';
import { CAPA, type Apresentacao } from './Apresentacao';

/** A capa de um jogo, pronta para entrar na página. */
export function pintarCapa(
  pintar: Apresentacao<never>['pintarCapa'],
  arte: Arte,
): HTMLCanvasElement {
  const tela = criarTela(CAPA.largura, CAPA.altura);
  pintar(tela, arte);
  tela.canvas.className = 'capa';
  tela.canvas.setAttribute('aria-hidden', 'true');
  return tela.canvas;
}

import { criarTela, type Arte } from '../arte/Arte';
import { CAPA, type Capa } from './Apresentacao';

/** A capa de um jogo, pronta para entrar na página. */
export function pintarCapa(jogo: Capa, arte: Arte): HTMLCanvasElement {
  const tela = criarTela(CAPA.largura, CAPA.altura);
  jogo.pintarCapa(tela, arte);
  tela.canvas.className = 'capa';
  tela.canvas.setAttribute('aria-hidden', 'true');
  return tela.canvas;
}

import { VELOCIDADE_MAXIMA } from '../constantes';
import type { Espaco } from '../Espaco';

/** Um tique de voo. A ordem das fases faz parte das regras: com outra, as órbitas são outras. */
export function passarTique(jogo: Espaco): void {
  for (const nave of jogo.navesInteiras) nave.girar();
  mover(jogo);
}

function mover(jogo: Espaco): void {
  for (const corpo of jogo.corpos) {
    corpo.posicao = corpo.posicao.mais(corpo.velocidade);
    corpo.posicao = jogo.mundo.emendar(corpo.posicao);
  }
}

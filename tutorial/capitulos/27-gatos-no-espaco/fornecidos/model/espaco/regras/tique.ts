import { VELOCIDADE_MAXIMA } from '../constantes';
import type { Espaco } from '../Espaco';

/** Um tique de voo. A ordem das fases faz parte das regras: com outra, as órbitas são outras. */
export function passarTique(jogo: Espaco): void {
  // Passo 1.
}

import type { Corpo } from '../Corpo';
import type { Espaco } from '../Espaco';
import type { Mundo } from '../Mundo';

/** Dois círculos se sobrepõem quando a distância entre os centros é menor que a soma dos raios. */
export function sobrepostos(um: Corpo, outro: Corpo, mundo: Mundo): boolean {
  return false; // Passo 7.
}

/** Destrói todo corpo que bateu em outro, a não ser que ele seja fixo. */
export function colidir(jogo: Espaco): void {
  // Passo 7.
}

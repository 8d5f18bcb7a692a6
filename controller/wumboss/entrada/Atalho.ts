import type { Submundo } from '../../../model/wumboss/Submundo';

/** Liga algumas teclas a um comando. */
export interface Atalho {
  /** Como ele aparece no cartão em que se trocam as teclas. */
  readonly nome?: string;
  /** As teclas, pelo lugar no teclado (`KeyW`, `ArrowUp`): assim valem em qualquer idioma. */
  readonly teclas: readonly string[];
  /** O texto do comando, ou `undefined` se agora a tecla não tem o que fazer. */
  comando(jogo: Submundo): string | undefined;
  /** Diz se a tecla segurada pode repetir o comando agora. Se faltar, ela nunca repete. */
  podeRepetir?(jogo: Submundo): boolean;
}

/** Um atalho que manda sempre o mesmo texto. */
export function atalho(texto: string, ...teclas: string[]): Atalho {
  return { nome: texto, teclas, comando: () => texto };
}

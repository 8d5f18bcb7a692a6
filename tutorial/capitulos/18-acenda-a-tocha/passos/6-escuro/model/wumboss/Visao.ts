import { dentroDoRaio } from '../grade/linhaDeVisao';
import type { Posicao } from '../nucleo/Posicao';
import type { Submundo } from './Submundo';

/** O que o herói vê e o que ele lembra. As telas perguntam aqui o que podem mostrar. */
export class Visao {
  /** @param jogo - O jogo em que o herói está. */
  constructor(private readonly jogo: Submundo) {}

  /** Diz se o herói vê esta casa agora. */
  enxerga(casa: Posicao): boolean {
    const { heroi, sala } = this.jogo;
    if (!sala.celulas.em(casa)) return false;
    return dentroDoRaio(heroi.posicao, casa, heroi.visao) && sala.haVistaLivre(heroi.posicao, casa);
  }

  /** Diz se o herói sabe qual é o terreno desta casa. Por enquanto, ele não lembra de nada. */
  conhece(casa: Posicao): boolean {
    return this.enxerga(casa);
  }
}

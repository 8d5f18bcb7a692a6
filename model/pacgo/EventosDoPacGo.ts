import type { Posicao } from '../nucleo/Posicao';
import type { Comida } from './Comida';
import type { Fantasma } from './Fantasma';
import type { Jogador } from './Jogador';

/** Tudo o que o PacGo anuncia, com os dados de cada anúncio. */
export type EventosDoPacGo = {
  /** Um jogador comeu o que estava no chão. */
  comeu: { jogador: Jogador; comida: Comida };
  /** O poder do cogumelo começou, ou recomeçou. */
  assustou: undefined;
  /** O poder do cogumelo acabou. */
  acalmou: undefined;
  /** Um jogador comeu um fantasma. */
  devorou: { jogador: Jogador; fantasma: Fantasma };
  /** Um fantasma comido voltou. */
  renasceu: { fantasma: Fantasma };
  /** Um fantasma partiu para cima de alguém. */
  disparou: { fantasma: Fantasma };
  /** Um fantasma pegou um jogador, na casa `onde`. */
  morreu: { jogador: Jogador; onde: Posicao };
};

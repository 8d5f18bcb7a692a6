import { Entidade } from '../nucleo/Entidade';
import type { Jogador } from './Jogador';
import type { PacGo } from './PacGo';

/** Algo que fica no chão até um jogador passar por cima. */
export abstract class Comida extends Entidade {
  /** Quanto vale. */
  abstract readonly pontos: number;
  /** Se é preciso comê-la para vencer. */
  readonly obrigatoria: boolean = false;

  /** Gancho: o que mais acontece com quem a come, além de ganhar os pontos. */
  aoSerComida(_jogo: PacGo, _jogador: Jogador): void {
    // A comida comum só vale os pontos.
  }
}

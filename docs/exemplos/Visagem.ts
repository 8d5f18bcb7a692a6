// Um fantasma que fica de tocaia
// Exemplo de model/pacgo/Fantasma: escolherAlvo
// Exemplo de model/pacgo/Personagem: tiquesPorPasso
// Vai em model/pacgo/entidades/fantasmas/
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Posicao } from '../../model/nucleo/Posicao';
import { Fantasma } from '../../model/pacgo/Fantasma';
import type { Jogador } from '../../model/pacgo/Jogador';

/** Anda devagar e, no nível difícil, ronda a casa em que a presa renasce. */
export class Visagem extends Fantasma {
  static readonly ficha: Ficha = { id: 'visagem', nome: 'Visagem', artigo: 'a', emoji: '👻' };

  override get tiquesPorPasso(): number {
    return super.tiquesPorPasso + 1;
  }

  escolherAlvo(presa: Jogador): Posicao {
    return presa.inicio;
  }
}

// Uma comida que dá uma vida
// Exemplo de model/pacgo/Comida: aoSerComida
// Vai em model/pacgo/entidades/comidas/
import type { Ficha } from '../../model/nucleo/Ficha';
import { Comida } from '../../model/pacgo/Comida';
import type { Jogador } from '../../model/pacgo/Jogador';
import type { PacGo } from '../../model/pacgo/PacGo';

/** Para vê-lo, ponha um `Q` em um labirinto. */
export class Pequi extends Comida {
  static readonly ficha: Ficha = { id: 'pequi', nome: 'Pequi', simbolo: 'Q', emoji: '🍋' };

  readonly pontos = 50;

  override aoSerComida(_jogo: PacGo, jogador: Jogador): void {
    jogador.vidas = Math.min(jogador.vidas + 1, jogador.vidasNoInicio);
  }
}

// Um terreno que cura, quando a sala está em paz
// Exemplo de model/wumboss/Terreno: aoMudarASala, aCadaTurno
// Vai em model/wumboss/entidades/terrenos/
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Criatura } from '../../model/wumboss/Criatura';
import type { Sala } from '../../model/wumboss/Sala';
import type { Submundo } from '../../model/wumboss/Submundo';
import { Terreno } from '../../model/wumboss/Terreno';

/** Só jorra depois que o último inimigo cai. Para vê-la, ponha um `&` em uma sala. */
export class Fonte extends Terreno {
  static readonly ficha: Ficha = {
    id: 'fonte',
    nome: 'Fonte',
    artigo: 'a',
    simbolo: '&',
    emoji: '⛲',
  };

  private seca = true;

  override aoMudarASala(sala: Sala): void {
    this.seca = sala.inimigos.length > 0;
  }

  override aCadaTurno(criatura: Criatura, jogo: Submundo): void {
    if (!this.seca) criatura.curar(1, jogo);
  }
}

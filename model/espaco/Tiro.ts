import type { Ficha } from '../nucleo/Ficha';
import type { Ajustes } from './Ajustes';
import { Corpo } from './Corpo';

/** Uma bola de pelo. Depois que parte, cai como tudo o mais, e não poupa nem quem a disparou. */
export class Tiro extends Corpo {
  /** A ficha do tiro. */
  static readonly ficha: Ficha = { id: 'tiro', nome: 'Tiro', emoji: '✨' };

  readonly massa: number;
  readonly raio: number;

  /**
   * @param jogador - Quem atirou.
   * @param ajustes - De onde vêm a massa, o raio e a duração.
   */
  constructor(
    readonly jogador: number,
    { tiro, tiquesPorSegundo }: Ajustes,
  ) {
    super();
    this.massa = tiro.massa;
    this.raio = tiro.raio;
    this.prazo = Math.round(tiro.segundos * tiquesPorSegundo);
  }
}

import { Jogo } from '../nucleo/Jogo';
import type { Partida } from '../nucleo/Partida';
import type { Posicao } from '../nucleo/Posicao';
import type { Caverna } from './Caverna';
import type { Heroi } from './entidades/herois/Heroi';
import type { EventosDoSubmundo } from './EventosDoSubmundo';
import type { FabricaDeEntidade } from './fabricas/FabricaDeEntidade';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Sala } from './Sala';

/** Uma partida de O Submundo de Wumboss. */
export type PartidaDoSubmundo = Partida<Submundo>;

/** O jogo O Submundo de Wumboss: um herói, uma caverna e as regras que valem lá dentro. */
export class Submundo extends Jogo<EventosDoSubmundo> {
  /** A sala em que o herói está. */
  sala: Sala;

  /**
   * Joga o herói na primeira sala.
   *
   * @param caverna - As salas, já prontas.
   * @param heroi - Quem vai tentar sair de lá.
   * @param fabrica - Cria o que surgir durante a partida.
   */
  constructor(
    public caverna: Caverna,
    public heroi: Heroi,
    readonly fabrica: FabricaDeEntidade,
  ) {
    super();
    this.sala = caverna.sala(1);
    this.sala.colocar(heroi, caverna.inicio);
  }

  /** Põe um item ou um inimigo novo na sala. Um inimigo precisa de uma casa sem outra criatura. */
  fazerSurgir(entidade: Item | Inimigo, posicao: Posicao): void {
    this.sala.colocar(entidade, posicao);
    this.anunciar('surgiu', { entidade });
  }

  /** Conta algo a quem joga. */
  narrar(texto: string): void {
    this.anunciar('narrou', { texto });
  }
}

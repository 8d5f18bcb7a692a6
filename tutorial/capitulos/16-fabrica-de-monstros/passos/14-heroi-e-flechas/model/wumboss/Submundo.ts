import { Jogo } from '../nucleo/Jogo';
import type { Partida } from '../nucleo/Partida';
import type { Posicao } from '../nucleo/Posicao';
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
  /**
   * @param sala - Onde tudo acontece.
   * @param heroi - Quem vai tentar sair de lá.
   * @param fabrica - Cria o que surgir durante a partida.
   */
  constructor(
    public sala: Sala,
    public heroi: Heroi,
    readonly fabrica: FabricaDeEntidade,
  ) {
    super();
    sala.colocar(heroi, { x: 1, y: 1 });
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

import type { Posicao } from '../nucleo/Posicao';
import type { Criatura } from './Criatura';
import type { Heroi } from './entidades/herois/Heroi';
import { Chao } from './entidades/terrenos/Chao';
import type { Habitante } from './Habitante';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Terreno } from './Terreno';

/** Uma casa da sala: um terreno, e o que está em cima dele. Quem põe e tira as coisas é a `Sala`. */
export class Celula {
  /** Quem está aqui. Só cabe uma criatura. */
  criatura: Heroi | Inimigo | Habitante | undefined = undefined;
  /** O que está caído no chão. */
  itens: readonly Item[] = [];
  /** Se o herói já a viu alguma vez. */
  vista = false;

  /**
   * @param posicao - O lugar dela na sala.
   * @param terreno - Do que ela é feita.
   */
  constructor(
    readonly posicao: Posicao,
    public terreno: Terreno,
  ) {
    terreno.posicao = posicao;
  }

  /** Se é chão comum, sem nada em cima. */
  get livre(): boolean {
    return this.terreno instanceof Chao && !this.criatura && this.itens.length === 0;
  }

  /** Passa a ter esta criatura. Duas na mesma casa são um defeito do programa. */
  receberCriatura(criatura: Criatura): void {
    const { x, y } = this.posicao;
    if (this.criatura) throw new RangeError(`A casa (${x}, ${y}) está ocupada.`);
    this.criatura = criatura as Heroi | Inimigo | Habitante;
  }

  /** Troca o terreno, como quando se abre uma passagem na parede. */
  trocarTerreno(terreno: Terreno): void {
    terreno.posicao = this.posicao;
    this.terreno = terreno;
  }
}

import { Container } from 'inversify';
import type { Catalogo } from '../model/nucleo/Catalogo';
import { Partida } from '../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../model/wumboss/Peca';
import type { PartidaDoSubmundo } from '../model/wumboss/Submundo';
import { CATALOGO } from './tokens';
import { conferirOpcoes } from './wumboss/conferirOpcoes';
import { moduloDoSubmundo } from './wumboss/moduloDoSubmundo';

/**
 * Uma partida com tudo o que a cerca, em um contêiner só dela, filho da raiz. Para recomeçar,
 * encerra-se a mesa e monta-se outra: nada da partida antiga sobra para atrapalhar.
 */
export class Mesa {
  /** As opções desta partida, já conferidas. */
  readonly opcoes: OpcoesDaPartida;
  /** O modelo. */
  readonly partida: PartidaDoSubmundo;
  private readonly conteiner: Container;

  /**
   * @param raiz - O contêiner com o que dura mais que uma partida.
   * @param pedido - Que partida montar.
   */
  constructor(raiz: Container, pedido: OpcoesDaPartida) {
    const catalogo = raiz.get<Catalogo<Peca>>(CATALOGO);
    const { opcoes, modo } = conferirOpcoes(pedido, catalogo);
    const modulos = [moduloDoSubmundo(opcoes, catalogo), modo.modulo];
    this.opcoes = opcoes;
    this.conteiner = new Container({ parent: raiz, defaultScope: 'Singleton' });
    this.conteiner.load(...modulos);
    this.partida = this.conteiner.get<PartidaDoSubmundo>(Partida);
  }
}

import type { Container, ContainerModule } from 'inversify';
import { ajustesDe } from '../../controller/wumboss/ajustes';
import { JogadaRecusada } from '../../model/nucleo/erros/JogadaRecusada';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Submundo } from '../../model/wumboss/Submundo';
import { Mesa } from '../Mesa';
import { cartucho } from './cartucho';
import { conteinerAvulso } from './conteinerAvulso';

function recusar(): never {
  throw new JogadaRecusada('Para jogar outra vez, chame "criarPartida" de novo.');
}

/** Uma mesa para programas e robôs, que jogam aos milhares. Não precisa ser encerrada. */
export class MesaSemTela extends Mesa<Submundo> {
  /**
   * @param raiz - De onde vêm as entidades e as plantas.
   * @param opcoes - Que partida montar.
   * @param modulos - O que acrescentar a ela.
   */
  constructor(raiz: Container, opcoes: OpcoesDaPartida, ...modulos: ContainerModule[]) {
    super(raiz, cartucho, ajustesDe(opcoes), { recomecar: recusar, sair: recusar }, ...modulos);
  }

  protected override criarConteiner(raiz: Container): Container {
    return conteinerAvulso(raiz);
  }
}

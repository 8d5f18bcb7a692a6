import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import { lerSala } from '../arquivos/lerSala';
import type { PedidoDePartida } from './PartidaAberta';

/** As opções de um pedido, com os padrões da biblioteca e a sala já lida. */
export function opcoesDoPedido(pedido: PedidoDePartida, catalogo: Catalogo<Peca>): OpcoesDaPartida {
  const { semente = 'wumboss', modo = 'classico', heroi, dificuldade } = pedido;
  const sala =
    pedido.sala === undefined ? undefined : lerSala(pedido.sala, 'sala', catalogo).planta;
  return { semente, modo, heroi, dificuldade, sala };
}

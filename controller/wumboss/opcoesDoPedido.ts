import type { Catalogo } from '../../model/nucleo/Catalogo';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import { lerAventura } from '../arquivos/aventura/lerAventura';
import { lerSala } from '../arquivos/lerSala';
import type { PedidoDePartida } from './PartidaAberta';
import { lerSemente } from '../semente';

/** As opções de um pedido, com os padrões da biblioteca e a sala ou a aventura já lida. */
export function opcoesDoPedido(pedido: PedidoDePartida, catalogo: Catalogo<Peca>): OpcoesDaPartida {
  const { semente = 'wumboss', modo = 'classico', heroi, dificuldade } = pedido;
  const sala =
    pedido.sala === undefined ? undefined : lerSala(pedido.sala, 'sala', catalogo).planta;
  const aventura =
    pedido.aventura === undefined
      ? undefined
      : lerAventura(pedido.aventura, 'aventura', catalogo).aventura;
  if (sala && aventura) throw new ErroDeOpcao('Peça uma sala ou uma aventura, e não as duas.');
  return { semente: lerSemente(semente), modo, heroi, dificuldade, sala, aventura };
}

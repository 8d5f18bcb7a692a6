import { ContainerModule } from 'inversify';
import type { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import type { Feito, Recordes } from '../../controller/wumboss/salvamento/Recordes';
import {
  SalvamentoAutomatico,
  type PedidoDeSalvamento,
} from '../../controller/wumboss/salvamento/SalvamentoAutomatico';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import { Partida } from '../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import { LinhaDoTempo } from '../../model/wumboss/retratos/LinhaDoTempo';
import { Origem } from '../../model/wumboss/retratos/Origem';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { OBSERVADOR, OPCOES } from '../tokens';

/** Faz a mesa gravar a partida depois de cada jogada. */
export function moduloDeSalvamento(
  guardadas: PartidasGuardadas,
  pedido: PedidoDeSalvamento = {},
): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(OBSERVADOR).toResolvedValue(
      (
        partida: PartidaDoSubmundo,
        linha: LinhaDoTempo,
        { comeco }: Origem,
        opcoes: OpcoesDaPartida,
      ) => new SalvamentoAutomatico(partida, linha, { ...comeco, opcoes }, guardadas, pedido),
      [Partida, LinhaDoTempo, Origem, OPCOES],
    );
  });
}

/** Faz a mesa anotar o resultado. Ponha-o antes das telas, para que elas já o encontrem anotado. */
export function moduloDeRecordes(
  recordes: Recordes,
  aoRegistrar?: (feito: Feito) => void,
): ContainerModule {
  const registrar = (partida: PartidaDoSubmundo, opcoes: OpcoesDaPartida): void => {
    const avisar = (texto: string): void => partida.publicar('avisou', { texto });
    try {
      const feito = recordes.registrar(opcoes, partida);
      if (feito?.recorde) avisar('Novo recorde: esta é a sua vitória mais rápida!');
      else if (feito?.recordeDaSemente) avisar('Esta é a sua vitória mais rápida nesta caverna!');
      if (feito) aoRegistrar?.(feito);
    } catch (erro) {
      if (!(erro instanceof ErroDeSalvamento)) throw erro;
      avisar(`O resultado não entrou nos recordes. ${erro.message}`);
    }
  };
  return new ContainerModule(({ bind }) => {
    bind(OBSERVADOR).toResolvedValue(
      (partida: PartidaDoSubmundo, opcoes: OpcoesDaPartida) =>
        partida.observar('terminou', () => registrar(partida, opcoes)),
      [Partida, OPCOES],
    );
  });
}

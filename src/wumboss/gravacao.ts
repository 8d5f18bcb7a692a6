import { ContainerModule } from 'inversify';
import type { PartidasGuardadas } from '../../controller/wumboss/salvamento/PartidasGuardadas';
import {
  SalvamentoAutomatico,
  type PedidoDeSalvamento,
} from '../../controller/wumboss/salvamento/SalvamentoAutomatico';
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

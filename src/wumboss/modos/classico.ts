import { ContainerModule } from 'inversify';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { Caverna } from '../../../model/wumboss/Caverna';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { FabricaDeCaverna, type Plantas } from '../../../model/wumboss/fabricas/FabricaDeCaverna';
import { FabricaDeSala } from '../../../model/wumboss/fabricas/FabricaDeSala';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { OPCOES, PLANTAS } from '../../tokens';
import type { Modo } from '../Modo';

/** A caverna de dez salas, feita com as plantas de `data/salas/`, ou uma sala avulsa. */
export const modo: Modo = {
  id: 'classico',
  nome: 'Caverna clássica',
  descricao: 'Dez salas em fila, com o Wumboss na última.',
  dificuldades: [],
  escolheHeroi: false,
  modulo: new ContainerModule(({ bind }) => {
    bind(FabricaDeCaverna).toResolvedValue(
      (salas: FabricaDeSala, plantas: Plantas, sorteio: Sorteio) =>
        new FabricaDeCaverna(salas, plantas, sorteio),
      [FabricaDeSala, PLANTAS, Sorteio],
    );
    bind(Caverna).toResolvedValue(
      (fabrica: FabricaDeCaverna, heroi: Heroi, { sala }: OpcoesDaPartida) =>
        sala ? fabrica.criarAvulsa(sala) : fabrica.criar(heroi),
      [FabricaDeCaverna, Heroi, OPCOES],
    );
  }),
};

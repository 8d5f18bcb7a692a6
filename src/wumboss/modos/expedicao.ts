import { ContainerModule } from 'inversify';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { Caverna } from '../../../model/wumboss/Caverna';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { DIFICULDADES } from '../../../model/wumboss/expedicao/Dificuldade';
import { FabricaDeExpedicao } from '../../../model/wumboss/expedicao/FabricaDeExpedicao';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../../../model/wumboss/fabricas/FabricaDeSala';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { OPCOES } from '../../tokens';
import type { Modo } from '../Modo';

/** Uma caverna inventada na hora, sem nenhuma planta pronta. */
export const modo: Modo = {
  id: 'expedicao',
  nome: 'Expedição',
  descricao: 'Uma caverna nova a cada vez, com atalhos, poços e o Wumboss sabe-se lá onde.',
  dificuldades: DIFICULDADES,
  dificuldadePadrao: 'normal',
  escolheHeroi: true,
  modulo: new ContainerModule(({ bind }) => {
    bind(FabricaDeExpedicao).toResolvedValue(
      (salas: FabricaDeSala, { catalogo }: FabricaDeEntidade, sorteio: Sorteio) =>
        new FabricaDeExpedicao(salas, catalogo, sorteio),
      [FabricaDeSala, FabricaDeEntidade, Sorteio],
    );
    bind(Caverna).toResolvedValue(
      (fabrica: FabricaDeExpedicao, heroi: Heroi, opcoes: OpcoesDaPartida) => {
        const dificuldade = DIFICULDADES.find(({ id }) => id === opcoes.dificuldade);
        if (!dificuldade) throw new ErroDeOpcao('Falta escolher a dificuldade da expedição.');
        return fabrica.criar(heroi, dificuldade);
      },
      [FabricaDeExpedicao, Heroi, OPCOES],
    );
  }),
};

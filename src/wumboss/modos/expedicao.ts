import { ContainerModule } from 'inversify';
import { Adiado } from '../../../controller/Adiado';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { Caverna } from '../../../model/wumboss/Caverna';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { DIFICULDADES } from '../../../model/wumboss/expedicao/Dificuldade';
import * as gerador from '../../../model/wumboss/expedicao/FabricaDeExpedicao';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../../../model/wumboss/fabricas/FabricaDeSala';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { OPCOES } from '../../tokens';
import type { Modo } from '../Modo';

const GERADOR = new Adiado(gerador);

/** Uma caverna inventada na hora, sem nenhuma planta pronta. */
export const modo: Modo = {
  id: 'expedicao',
  nome: 'Expedição',
  descricao: 'Uma caverna nova a cada vez, com atalhos, poços e o Wumboss sabe-se lá onde.',
  dificuldades: DIFICULDADES,
  dificuldadePadrao: 'normal',
  escolheHeroi: true,
  adiado: GERADOR,
  modulo: new ContainerModule(({ bind }) => {
    const { FabricaDeExpedicao } = GERADOR.agora;
    bind(FabricaDeExpedicao).toResolvedValue(
      (salas: FabricaDeSala, { catalogo }: FabricaDeEntidade, sorteio: Sorteio) =>
        new FabricaDeExpedicao(salas, catalogo, sorteio),
      [FabricaDeSala, FabricaDeEntidade, Sorteio],
    );
    bind(Caverna).toResolvedValue(
      (fabrica: InstanceType<typeof FabricaDeExpedicao>, heroi: Heroi, opcoes: OpcoesDaPartida) => {
        const dificuldade = DIFICULDADES.find(({ id }) => id === opcoes.dificuldade);
        if (!dificuldade) throw new ErroDeOpcao('Falta escolher a dificuldade da expedição.');
        return fabrica.criar(heroi, dificuldade);
      },
      [FabricaDeExpedicao, Heroi, OPCOES],
    );
  }),
};

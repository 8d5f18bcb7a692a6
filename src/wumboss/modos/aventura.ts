import { ContainerModule } from 'inversify';
import { Adiado } from '../../../controller/Adiado';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import * as construtor from '../../../model/wumboss/aventura/FabricaDeAventura';
import { Caverna } from '../../../model/wumboss/Caverna';
import { FabricaDeEntidade } from '../../../model/wumboss/fabricas/FabricaDeEntidade';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import { OPCOES } from '../../tokens';
import type { Modo } from '../Modo';

const CONSTRUTOR = new Adiado(construtor);

/** A caverna que alguém escreveu em um arquivo de aventura. */
export const modo: Modo = {
  id: 'aventura',
  nome: 'Aventura',
  descricao: 'Salas, história e meta escritas à mão, em um arquivo de texto.',
  dificuldades: [],
  escolheHeroi: true,
  pedeArquivo: true,
  adiado: CONSTRUTOR,
  modulo: new ContainerModule(({ bind }) => {
    const { FabricaDeAventura } = CONSTRUTOR.agora;
    bind(FabricaDeAventura).toResolvedValue(
      (entidades: FabricaDeEntidade) => new FabricaDeAventura(entidades),
      [FabricaDeEntidade],
    );
    bind(Caverna).toResolvedValue(
      (fabrica: InstanceType<typeof FabricaDeAventura>, { aventura }: OpcoesDaPartida) => {
        if (!aventura) throw new ErroDeOpcao('Falta escolher a aventura.');
        return fabrica.criar(aventura);
      },
      [FabricaDeAventura, OPCOES],
    );
  }),
};

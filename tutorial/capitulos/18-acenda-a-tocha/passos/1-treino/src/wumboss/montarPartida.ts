import { Partida } from '../../model/nucleo/Partida';
import { FabricaDeCaverna } from '../../model/wumboss/fabricas/FabricaDeCaverna';
import { FabricaDeCelula } from '../../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeEntidade } from '../../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../../model/wumboss/fabricas/FabricaDeSala';
import { Submundo, type PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { carregarCatalogo, carregarPlantas } from './conteudo';

const TREINO = {
  nome: 'Sala de treino',
  linhas: [
    'PPPPPPPPPPP',
    'P________tP',
    'P___PP____P',
    'P__g_P@___P',
    'P___PP____P',
    'P________mP',
    'PPPPPPPPPPP',
  ],
};

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): PartidaDoSubmundo {
  const catalogo = carregarCatalogo();
  const entidades = new FabricaDeEntidade(catalogo);
  const salas = new FabricaDeSala(new FabricaDeCelula(entidades));
  const cavernas = new FabricaDeCaverna(salas, carregarPlantas(catalogo));
  const heroi = entidades.criarHeroi('heroi');
  return new Partida(new Submundo(cavernas.criarAvulsa(TREINO), heroi, entidades));
}

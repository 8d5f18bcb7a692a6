import { Partida } from '../../model/nucleo/Partida';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { FabricaDeCaverna } from '../../model/wumboss/fabricas/FabricaDeCaverna';
import { FabricaDeCelula } from '../../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeEntidade } from '../../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../../model/wumboss/fabricas/FabricaDeSala';
import { Submundo, type PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { carregarCatalogo, carregarPlantas } from './conteudo';

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): PartidaDoSubmundo {
  const catalogo = carregarCatalogo();
  const sorteio = new Sorteio('tatu-427');
  const entidades = new FabricaDeEntidade(catalogo, sorteio);
  const salas = new FabricaDeSala(new FabricaDeCelula(entidades));
  const cavernas = new FabricaDeCaverna(salas, carregarPlantas(catalogo), sorteio);
  const heroi = entidades.criarHeroi('heroi');
  return new Partida(new Submundo(cavernas.criar(heroi), heroi, entidades, sorteio));
}

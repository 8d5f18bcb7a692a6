import { lerSala } from '../../controller/arquivos/lerSala';
import textoDaSala from '../../data/minha-sala.csv?raw';
import { Partida } from '../../model/nucleo/Partida';
import { FabricaDeCelula } from '../../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeEntidade } from '../../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../../model/wumboss/fabricas/FabricaDeSala';
import { MARCAS } from '../../model/wumboss/Planta';
import { Submundo, type PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { carregarCatalogo } from './conteudo';

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): PartidaDoSubmundo {
  const catalogo = carregarCatalogo();
  const entidades = new FabricaDeEntidade(catalogo);
  const salas = new FabricaDeSala(new FabricaDeCelula(entidades));
  const simbolos = catalogo.classes.flatMap(({ ficha }) => ficha.simbolo ?? []);
  const planta = lerSala(textoDaSala, 'data/minha-sala.csv', [
    ...simbolos,
    ...Object.values(MARCAS),
  ]);
  const heroi = entidades.criarHeroi('heroi');
  return new Partida(new Submundo(salas.criar(planta, 1), heroi, entidades));
}

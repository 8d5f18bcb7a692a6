import { lerSala } from '../../controller/arquivos/lerSala';
import textoDaSala from '../../data/minha-sala.csv?raw';
import { Partida } from '../../model/nucleo/Partida';
import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Faquinha } from '../../model/wumboss/entidades/itens/Faquinha';
import { montarSala } from '../../model/wumboss/montarSala';
import { Submundo, type PartidaDoSubmundo } from '../../model/wumboss/Submundo';

const SIMBOLOS = [...'_PV>gsokrhueafp'];

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): PartidaDoSubmundo {
  const planta = lerSala(textoDaSala, 'data/minha-sala.csv', SIMBOLOS);
  const heroi = new Heroi();
  heroi.guardar(new Faquinha());
  return new Partida(new Submundo(montarSala(planta), heroi));
}

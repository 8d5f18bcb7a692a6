import { Partida } from '../../model/nucleo/Partida';
import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { montarSala } from '../../model/wumboss/montarSala';
import { Submundo, type PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { LINHAS } from './minhaOutraSala';

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): PartidaDoSubmundo {
  const heroi = new Heroi();
  return new Partida(new Submundo(montarSala(LINHAS), heroi));
}

import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { montarSala } from '../../model/wumboss/montarSala';
import { Submundo } from '../../model/wumboss/Submundo';
import { LINHAS } from './minhaOutraSala';

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): Submundo {
  const heroi = new Heroi();
  return new Submundo(montarSala(LINHAS), heroi);
}

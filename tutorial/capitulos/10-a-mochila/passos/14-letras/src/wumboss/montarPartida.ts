import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Orc } from '../../model/wumboss/entidades/inimigos/Orc';
import { Serpente } from '../../model/wumboss/entidades/inimigos/Serpente';
import { Armadura } from '../../model/wumboss/entidades/itens/Armadura';
import { Chave } from '../../model/wumboss/entidades/itens/Chave';
import { montarSala } from '../../model/wumboss/montarSala';
import { Submundo } from '../../model/wumboss/Submundo';
import { LINHAS } from './minhaOutraSala';

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): Submundo {
  const heroi = new Heroi();
  const sala = montarSala(LINHAS);
  sala.colocar(new Orc(), { x: 7, y: 2 });
  sala.colocar(new Serpente(), { x: 7, y: 5 });
  sala.colocar(new Armadura(), { x: 1, y: 8 });
  sala.colocar(new Chave(), { x: 9, y: 1 });
  return new Submundo(sala, heroi);
}

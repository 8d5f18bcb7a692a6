import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Goblin } from '../../model/wumboss/entidades/inimigos/Goblin';
import { Orc } from '../../model/wumboss/entidades/inimigos/Orc';
import { Serpente } from '../../model/wumboss/entidades/inimigos/Serpente';
import { Vespa } from '../../model/wumboss/entidades/inimigos/Vespa';
import { Sala } from '../../model/wumboss/Sala';
import { Submundo } from '../../model/wumboss/Submundo';
import { LINHAS } from './minhaOutraSala';

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): Submundo {
  const heroi = new Heroi();
  const sala = new Sala(LINHAS, []);
  sala.colocar(new Goblin(), { x: 2, y: 7 });
  sala.colocar(new Goblin(), { x: 2, y: 9 });
  sala.colocar(new Orc(), { x: 7, y: 2 });
  sala.colocar(new Serpente(), { x: 7, y: 5 });
  sala.colocar(new Vespa(), { x: 9, y: 3 });
  return new Submundo(heroi, sala);
}

import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Goblin } from '../../model/wumboss/entidades/inimigos/Goblin';
import { Orc } from '../../model/wumboss/entidades/inimigos/Orc';
import { Sala } from '../../model/wumboss/Sala';
import { Submundo } from '../../model/wumboss/Submundo';
import { LINHAS } from './minhaOutraSala';

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): Submundo {
  const heroi = new Heroi({ x: 1, y: 1 });
  const sala = new Sala(LINHAS, []);
  sala.inimigos.push(new Goblin({ x: 2, y: 7 }));
  sala.inimigos.push(new Goblin({ x: 2, y: 9 }));
  sala.inimigos.push(new Orc({ x: 7, y: 2 }));
  return new Submundo(heroi, sala);
}

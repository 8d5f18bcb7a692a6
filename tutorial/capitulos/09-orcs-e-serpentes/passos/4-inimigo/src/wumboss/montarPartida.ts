import { Criatura } from '../../model/wumboss/Criatura';
import { Inimigo } from '../../model/wumboss/Inimigo';
import { nome } from '../../model/wumboss/meuNome';
import { Sala } from '../../model/wumboss/Sala';
import { Submundo } from '../../model/wumboss/Submundo';
import { LINHAS } from './minhaOutraSala';

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): Submundo {
  const heroi = new Criatura('heroi', nome, { x: 1, y: 1 }, 10, 2, 1);
  const sala = new Sala(LINHAS, []);
  sala.inimigos.push(new Inimigo('goblin', 'Goblin', { x: 2, y: 7 }, 2, 2, 0));
  sala.inimigos.push(new Inimigo('goblin', 'Goblin', { x: 2, y: 9 }, 2, 2, 0));
  sala.inimigos.push(new Inimigo('orc', 'Orc', { x: 7, y: 2 }, 4, 6, 3));
  return new Submundo(heroi, sala);
}

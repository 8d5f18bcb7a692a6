// Monta pequenas salas de ensaio com as suas classes. A sala do seu jogo fica como está.
import { Criatura } from '../model/wumboss/Criatura';
import { Sala } from '../model/wumboss/Sala';
import { Submundo } from '../model/wumboss/Submundo';

/** Uma criatura com estes números, na fileira de cima. */
export function criatura(vida: number, ataque: number, defesa: number, x = 0): Criatura {
  return new Criatura('goblin', 'Alguém', { x, y: 0 }, vida, ataque, defesa);
}

/** Um jogo de uma fileira só, com o herói na ponta esquerda: 10 de vida, 2 de ataque, 1 de defesa. */
export function montarJogo(fileira: string, ...inimigos: Criatura[]): Submundo {
  return new Submundo(criatura(10, 2, 1), new Sala([fileira], inimigos));
}

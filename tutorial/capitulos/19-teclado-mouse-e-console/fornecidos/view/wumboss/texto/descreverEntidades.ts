import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { listar } from '../../comum/texto/frases';

/** O que o herói carrega. */
export function descreverMochila({ mochila }: Heroi): string {
  return `Na mochila: ${listar(mochila.map(({ ficha }) => ficha.nome))}.`;
}

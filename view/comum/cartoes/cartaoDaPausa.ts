import { criar } from '../dom/dom';
import type { Cartao, Menu } from './Cartao';

/** A pausa de qualquer jogo. */
export function cartaoDaPausa({ notas, acoes }: Menu): Cartao {
  const corpo = notas.map((nota) => criar('p', 'nota', nota));
  return { id: 'pausa', titulo: 'Pausa', corpo, acoes };
}

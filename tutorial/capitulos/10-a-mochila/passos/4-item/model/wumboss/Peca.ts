import type { Heroi } from './entidades/herois/Heroi';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';

/** Qualquer entidade do Submundo. O campo `categoria` diz qual ela é. */
export type Peca = Heroi | Inimigo | Item;

/** O que pode ficar em cima de um terreno. */
export type Ocupante = Heroi | Inimigo | Item;

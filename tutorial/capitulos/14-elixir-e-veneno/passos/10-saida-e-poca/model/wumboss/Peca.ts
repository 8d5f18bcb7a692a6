import type { Efeito } from './Efeito';
import type { Heroi } from './entidades/herois/Heroi';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Terreno } from './Terreno';

/** Qualquer entidade do Submundo. O campo `categoria` diz qual das cinco ela é. */
export type Peca = Heroi | Inimigo | Item | Terreno | Efeito;

/** O que pode ficar em cima de um terreno. */
export type Ocupante = Heroi | Inimigo | Item;

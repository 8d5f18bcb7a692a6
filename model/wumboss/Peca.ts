import type { Efeito } from './Efeito';
import type { Heroi } from './entidades/herois/Heroi';
import type { Habitante } from './Habitante';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Terreno } from './Terreno';

/** Qualquer entidade do Submundo. O campo `categoria` diz qual das seis ela é. */
export type Peca = Heroi | Inimigo | Habitante | Item | Terreno | Efeito;

/** `heroi`, `inimigo`, `habitante`, `item`, `terreno` ou `efeito`. */
export type Categoria = Peca['categoria'];

/** A classe que corresponde a uma categoria: `PecaDe<'item'>` é `Item`. */
export type PecaDe<C extends Categoria> = Extract<Peca, { categoria: C }>;

/** O que pode ficar em cima de um terreno. */
export type Ocupante = Heroi | Inimigo | Habitante | Item;

import { acao } from './tipos/acao';
import { arma } from './tipos/arma';
import { efeito } from './tipos/efeito';
import { habitante } from './tipos/habitante';
import { heroi } from './tipos/heroi';
import { inimigo } from './tipos/inimigo';
import { item } from './tipos/item';
import { terreno } from './tipos/terreno';

/** Um molde para cada tipo de criação. O laboratório e o `npm run nova` usam os mesmos. */
export const MOLDES = { inimigo, habitante, heroi, acao, item, arma, terreno, efeito };

/** `inimigo`, `habitante`, `acao`… */
export type TipoDeMolde = keyof typeof MOLDES;

/** Todos os tipos, na ordem em que são oferecidos. */
export const TIPOS = Object.keys(MOLDES) as [TipoDeMolde, ...TipoDeMolde[]];

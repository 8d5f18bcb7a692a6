import type { ErroDeGancho } from '../../model/nucleo/erros/ErroDeGancho';

/** Identifica o `Relator`, que é opcional. */
export const RELATOR = Symbol('Relator');

/** Quem quer o erro inteiro de um gancho, com o arquivo e a linha, além do aviso no diário. */
export type Relator = (erro: ErroDeGancho) => void;

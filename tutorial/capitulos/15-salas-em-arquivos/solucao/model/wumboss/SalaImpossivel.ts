import { ErroDoJogo } from '../nucleo/erros/ErroDoJogo';

/** A sala está bem escrita, mas ninguém consegue vencê-la. */
export class SalaImpossivel extends ErroDoJogo {}

import { ErroDoJogo } from '../nucleo/erros/ErroDoJogo';

/** As plantas estão bem escritas, mas não dá para montar uma caverna com elas. */
export class ErroDeSala extends ErroDoJogo {}

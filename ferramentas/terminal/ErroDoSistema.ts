import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';

/** O computador não deixou: um arquivo que não existe, uma pasta protegida, uma porta ocupada. */
export class ErroDoSistema extends ErroDoJogo {}

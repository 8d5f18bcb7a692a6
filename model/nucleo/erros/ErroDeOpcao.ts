import { ErroDoJogo } from './ErroDoJogo';

/** Pediram uma partida com um jogo, modo, herói ou dificuldade que não existe. */
export class ErroDeOpcao extends ErroDoJogo {}

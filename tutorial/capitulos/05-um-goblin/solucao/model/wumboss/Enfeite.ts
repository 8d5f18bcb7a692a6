import type { Posicao } from '../nucleo/Posicao';

export class Enfeite {
  figura: string;
  posicao: Posicao;

  constructor(figura: string, posicao: Posicao) {
    this.figura = figura;
    this.posicao = posicao;
  }
}

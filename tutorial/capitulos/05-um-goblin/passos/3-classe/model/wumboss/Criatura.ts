import type { Posicao } from '../nucleo/Posicao';

export class Criatura {
  tipo: string;
  nome: string;
  posicao: Posicao;

  constructor(tipo: string, nome: string, posicao: Posicao) {
    this.tipo = tipo;
    this.nome = nome;
    this.posicao = posicao;
  }
}

import { desenhar, escrever } from '../../view/palco';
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

  mostrar(): void {
    desenhar(this.tipo, this.posicao.x, this.posicao.y);
    escrever(this.nome, this.posicao.x, this.posicao.y - 1);
  }
}

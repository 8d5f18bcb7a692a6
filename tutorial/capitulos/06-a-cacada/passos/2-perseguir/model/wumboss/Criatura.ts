import { desenhar, escrever } from '../../view/palco';
import { distancia, vizinhas } from '../grade/posicoes';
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

  perseguir(alvo: Criatura): void {
    for (const casa of vizinhas(this.posicao)) {
      const aproxima = distancia(casa, alvo.posicao) < distancia(this.posicao, alvo.posicao);
      if (aproxima) {
        this.posicao = casa;
        return;
      }
    }
  }

  mostrar(): void {
    desenhar(this.tipo, this.posicao.x, this.posicao.y);
    escrever(this.nome, this.posicao.x, this.posicao.y - 1);
  }
}

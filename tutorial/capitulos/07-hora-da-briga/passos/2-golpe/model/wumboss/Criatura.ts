import { avisar, desenhar, escrever } from '../../view/palco';
import { distancia, vizinhas } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Sala } from './Sala';

export class Criatura {
  tipo: string;
  nome: string;
  posicao: Posicao;
  vida: number;
  ataque: number;
  defesa: number;

  constructor(
    tipo: string,
    nome: string,
    posicao: Posicao,
    vida: number,
    ataque: number,
    defesa: number,
  ) {
    this.tipo = tipo;
    this.nome = nome;
    this.posicao = posicao;
    this.vida = vida;
    this.ataque = ataque;
    this.defesa = defesa;
  }

  danoContra(alvo: Criatura): number {
    return this.ataque - alvo.defesa;
  }

  golpear(alvo: Criatura): void {
    const dano = this.danoContra(alvo);
    alvo.vida = alvo.vida - dano;
    avisar(this.nome + ' tira ' + dano + ' de ' + alvo.nome + '.');
  }

  perseguir(alvo: Criatura, sala: Sala): void {
    for (const casa of vizinhas(this.posicao)) {
      const aproxima = distancia(casa, alvo.posicao) < distancia(this.posicao, alvo.posicao);
      if (aproxima && sala.estaLivre(casa)) {
        this.posicao = casa;
        return;
      }
    }
  }

  mostrar(): void {
    desenhar(this.tipo, this.posicao.x, this.posicao.y);
    escrever(this.nome + ' ' + this.vida, this.posicao.x, this.posicao.y - 1);
  }
}

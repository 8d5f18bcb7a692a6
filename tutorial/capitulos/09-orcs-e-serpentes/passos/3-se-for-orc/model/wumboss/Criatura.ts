import { avisar, desenhar, desenharBarra } from '../../view/palco';
import { distancia, vizinhas } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Sala } from './Sala';

export class Criatura {
  tipo: string;
  nome: string;
  posicao: Posicao;
  readonly vidaMaxima: number;
  readonly ataque: number;
  readonly defesa: number;
  private danoSofrido = 0;

  constructor(
    tipo: string,
    nome: string,
    posicao: Posicao,
    vidaMaxima: number,
    ataque: number,
    defesa: number,
  ) {
    this.tipo = tipo;
    this.nome = nome;
    this.posicao = posicao;
    this.vidaMaxima = vidaMaxima;
    this.ataque = ataque;
    this.defesa = defesa;
  }

  get vida(): number {
    return Math.max(0, this.vidaMaxima - this.danoSofrido);
  }

  get viva(): boolean {
    return this.vida > 0;
  }

  descansaNo(turno: number): boolean {
    if (this.tipo === 'orc') return turno % 2 === 0;
    return false;
  }

  danoContra(alvo: Criatura): number {
    let danoMinimo = 1;
    if (this.tipo === 'heroi') danoMinimo = 0;
    return Math.max(danoMinimo, this.ataque - alvo.defesa);
  }

  golpear(alvo: Criatura): void {
    const dano = this.danoContra(alvo);
    alvo.danoSofrido += dano;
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
    desenharBarra(this.vida, this.vidaMaxima, this.posicao.x, this.posicao.y);
  }
}

import { avisar, mostrarCoracoes, mostrarPlacar } from '../../view/palco';
import type { Direcao } from '../grade/Direcao';
import { distancia, vizinha } from '../grade/posicoes';
import type { Criatura } from './Criatura';
import type { Sala } from './Sala';

export class Submundo {
  heroi: Criatura;
  sala: Sala;
  turno = 0;

  constructor(heroi: Criatura, sala: Sala) {
    this.heroi = heroi;
    this.sala = sala;
  }

  mover(direcao: Direcao): void {
    const destino = vizinha(this.heroi.posicao, direcao);
    const inimigo = this.sala.inimigoEm(destino);
    if (inimigo !== undefined) {
      this.heroi.golpear(inimigo);
      this.sala.retirarDerrotados();
      this.passarTurno();
    } else if (this.sala.ehParede(destino)) {
      avisar('Ai! Uma parede.');
    } else {
      this.heroi.posicao = destino;
      this.passarTurno();
    }
  }

  esperar(): void {
    this.passarTurno();
  }

  private passarTurno(): void {
    this.turno++;
    for (const inimigo of this.sala.inimigos) {
      if (distancia(inimigo.posicao, this.heroi.posicao) === 1) {
        inimigo.golpear(this.heroi);
      } else {
        inimigo.perseguir(this.heroi, this.sala);
      }
    }
  }

  mostrar(): void {
    this.sala.mostrar();
    this.heroi.mostrar();
    mostrarCoracoes(this.heroi.nome, this.heroi.vida, this.heroi.vidaMaxima);
    mostrarPlacar('Turno ' + this.turno);
  }
}

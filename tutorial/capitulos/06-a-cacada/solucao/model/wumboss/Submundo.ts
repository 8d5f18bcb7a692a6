import { avisar, mostrarPlacar } from '../../view/palco';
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
      avisar(inimigo.nome + ' rosna e não sai da frente.');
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

  gritar(): void {
    for (const inimigo of this.sala.inimigos) {
      inimigo.fugir(this.heroi, this.sala);
    }
  }

  passarTurno(): void {
    this.turno++;
    for (const inimigo of this.sala.inimigos) {
      if (distancia(inimigo.posicao, this.heroi.posicao) === 1) {
        avisar(inimigo.nome + ' mostra os dentes.');
      } else {
        inimigo.perseguir(this.heroi, this.sala);
      }
    }
  }

  mostrar(): void {
    this.sala.mostrar();
    this.heroi.mostrar();
    mostrarPlacar('Turno ' + this.turno);
  }
}

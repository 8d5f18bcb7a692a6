import { avisar } from '../../view/palco';
import type { Direcao } from '../grade/Direcao';
import { vizinha } from '../grade/posicoes';
import type { Criatura } from './Criatura';
import type { Sala } from './Sala';

export class Submundo {
  heroi: Criatura;
  sala: Sala;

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
      for (const goblin of this.sala.inimigos) {
        goblin.perseguir(this.heroi, this.sala);
      }
    }
  }
}

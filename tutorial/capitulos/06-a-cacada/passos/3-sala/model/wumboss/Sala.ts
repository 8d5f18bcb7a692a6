import { mesmaPosicao } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Criatura } from './Criatura';

export class Sala {
  planta: string[];
  inimigos: Criatura[];

  constructor(planta: string[], inimigos: Criatura[]) {
    this.planta = planta;
    this.inimigos = inimigos;
  }

  simboloEm(casa: Posicao): string {
    return this.planta[casa.y]?.[casa.x] ?? 'P';
  }

  ehParede(casa: Posicao): boolean {
    return this.simboloEm(casa) === 'P';
  }

  inimigoEm(casa: Posicao): Criatura | undefined {
    return this.inimigos.find((inimigo) => mesmaPosicao(inimigo.posicao, casa));
  }
}

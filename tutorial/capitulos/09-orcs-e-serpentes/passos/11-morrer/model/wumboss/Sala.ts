import { desenhar, desenharTerreno } from '../../view/palco';
import { mesmaPosicao } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Inimigo } from './Inimigo';

export class Sala {
  planta: string[];
  inimigos: Inimigo[];

  constructor(planta: string[], inimigos: Inimigo[]) {
    this.planta = planta;
    this.inimigos = inimigos;
  }

  simboloEm(casa: Posicao): string {
    return this.planta[casa.y]?.[casa.x] ?? 'P';
  }

  ehParede(casa: Posicao): boolean {
    return this.simboloEm(casa) === 'P';
  }

  inimigoEm(casa: Posicao): Inimigo | undefined {
    return this.inimigos.find((inimigo) => mesmaPosicao(inimigo.posicao, casa));
  }

  estaLivre(casa: Posicao): boolean {
    return !this.ehParede(casa) && this.inimigoEm(casa) === undefined;
  }

  /** Põe um inimigo na sala. */
  colocar(inimigo: Inimigo, posicao: Posicao): void {
    inimigo.posicao = posicao;
    this.inimigos.push(inimigo);
  }

  /** Tira um inimigo da sala. */
  retirar(inimigo: Inimigo): void {
    this.inimigos = this.inimigos.filter((outro) => outro !== inimigo);
  }

  mostrar(pegouAChave: boolean): void {
    let y = 0;
    for (const fileira of this.planta) {
      let x = 0;
      for (const simbolo of fileira) {
        desenharTerreno(simbolo, x, y);
        if (simbolo === 'k' && !pegouAChave) {
          desenhar('chave', x, y);
        }
        if (simbolo === '>' && !pegouAChave) {
          desenhar('saida/fechada', x, y);
        }
        x++;
      }
      y++;
    }
    for (const inimigo of this.inimigos) {
      inimigo.mostrar();
    }
  }
}

import { desenhar, desenharTerreno } from '../../view/palco';
import type { Grade } from '../grade/Grade';
import { mesmaPosicao } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Celula } from './Celula';
import type { Inimigo } from './Inimigo';

/** Um cômodo da caverna. */
export class Sala {
  inimigos: Inimigo[] = [];

  /** @param celulas - As casas, com as paredes em volta. */
  constructor(readonly celulas: Grade<Celula>) {}

  /** A célula de uma posição que se sabe estar na sala. Na dúvida, use `celulas.em`. */
  celula(posicao: Posicao): Celula {
    const celula = this.celulas.em(posicao);
    if (!celula) throw new RangeError(`A casa (${posicao.x}, ${posicao.y}) fica fora da sala.`);
    return celula;
  }

  simboloEm(casa: Posicao): string {
    return this.celula(casa).terreno;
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

  /** Desenha de baixo para cima: o terreno, os itens e os inimigos. */
  mostrar(pegouAChave: boolean): void {
    for (const { terreno, posicao } of this.celulas.valores) {
      desenharTerreno(terreno, posicao.x, posicao.y);
      if (terreno === 'k' && !pegouAChave) desenhar('chave', posicao.x, posicao.y);
      if (terreno === '>' && !pegouAChave) desenhar('saida/fechada', posicao.x, posicao.y);
    }
    for (const inimigo of this.inimigos) inimigo.mostrar();
  }
}

import type { Espaco } from '../../../model/espaco/Espaco';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Pincel } from '../../comum/motor/Pincel';
import type { Observada } from '../../Observada';
import { fardaDe } from './arte/tintas';
import type { Luneta } from './Luneta';

const TIQUES_POR_PONTO = 6;
const PONTOS = 40;

/** Os pontinhos que cada nave deixa. Caem a intervalos iguais: mais espaçados, ela ia mais rápido. */
export class Rastros {
  private readonly pontos = new Map<number, Posicao[]>();

  /**
   * @param partida - O que observar.
   * @param luneta - Onde fica cada coisa na tela.
   */
  constructor(partida: Observada<Espaco>, luneta: Luneta) {
    const { jogo } = partida;
    let ultimo = 0;
    partida.observar('preparou', () => this.pontos.clear());
    partida.observar('mudou', () => {
      if (jogo.fase !== 'voo' || jogo.turno < ultimo + TIQUES_POR_PONTO) return;
      ultimo = jogo.turno;
      for (const { jogador, posicao } of jogo.naves) {
        const rastro = [luneta.ponto(posicao), ...(this.pontos.get(jogador.numero) ?? [])];
        this.pontos.set(jogador.numero, rastro.slice(0, PONTOS));
      }
    });
  }

  /** Desenha os rastros, cada vez mais apagados. */
  desenhar(pincel: Pincel): void {
    for (const [jogador, rastro] of this.pontos) {
      const [, cor] = fardaDe(jogador);
      rastro.forEach(({ x, y }, idade) =>
        pincel.retangulo(x - 1, y - 1, 2, 2, cor, 1 - idade / PONTOS),
      );
    }
  }
}

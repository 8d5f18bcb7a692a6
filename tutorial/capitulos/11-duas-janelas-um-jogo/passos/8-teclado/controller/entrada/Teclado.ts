import type { Direcao } from '../../model/grade/Direcao';
import { mover } from '../../model/wumboss/regras/acoes';
import { passarTurno } from '../../model/wumboss/regras/turno';
import type { Submundo } from '../../model/wumboss/Submundo';
import type { Janela } from './Janela';

const SETAS: Record<string, Direcao> = {
  ArrowUp: 'norte',
  ArrowLeft: 'oeste',
  ArrowDown: 'sul',
  ArrowRight: 'leste',
};

/** Transforma cada tecla em uma jogada. */
export class Teclado {
  /**
   * @param janela - De onde vêm as teclas.
   * @param jogo - Quem recebe as jogadas.
   * @param aoJogar - O que fazer depois de cada uma.
   */
  constructor(
    janela: Janela,
    private readonly jogo: Submundo,
    private readonly aoJogar: () => void,
  ) {
    janela.ouvirTeclas((evento) => this.aoApertar(evento));
  }

  private aoApertar(evento: KeyboardEvent): void {
    const { jogo } = this;
    const direcao = SETAS[evento.code];
    if (direcao) mover(direcao, jogo);
    else if (evento.code === 'Space') passarTurno(jogo);
    else return;
    this.aoJogar();
    // Sem isto, as setas e o espaço também rolariam a página.
    evento.preventDefault();
  }
}

import type { Direcao } from '../../model/grade/Direcao';
import { comando } from '../../model/nucleo/Comando';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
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
   * @param partida - Quem recebe as jogadas.
   */
  constructor(
    janela: Janela,
    private readonly partida: PartidaDoSubmundo,
  ) {
    janela.ouvirTeclas((evento) => this.aoApertar(evento));
  }

  private aoApertar(evento: KeyboardEvent): void {
    const { partida } = this;
    const { jogo } = partida;
    const direcao = SETAS[evento.code];
    const item = jogo.heroi.mochila.filter(({ verbo }) => verbo)[Number(evento.key) - 1];
    const alvo = jogo.visao.inimigos.find(({ posicao }) => jogo.heroi.alcanca(posicao, jogo));
    if (direcao) partida.executar(comando('mover', direcao));
    else if (evento.code === 'Space') partida.executar(comando('esperar'));
    else if (evento.code === 'KeyF' && alvo)
      partida.executar(comando('atacar', alvo.posicao.x, alvo.posicao.y));
    else if (item) partida.executar(comando('usar', item.tipo));
    else return;
    // Sem isto, as setas e o espaço também rolariam a página.
    evento.preventDefault();
  }
}

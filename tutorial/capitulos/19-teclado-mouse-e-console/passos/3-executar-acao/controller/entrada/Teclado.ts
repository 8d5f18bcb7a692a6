import type { Direcao } from '../../model/grade/Direcao';
import { comando } from '../../model/nucleo/Comando';
import { atacar, executarAcao, usarItem } from '../../model/wumboss/regras/acoes';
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
    if (direcao) partida.executar(() => executarAcao(comando('mover', direcao), jogo));
    else if (evento.code === 'Space')
      partida.executar(() => executarAcao(comando('esperar'), jogo));
    else if (evento.code === 'KeyF') partida.executar(() => atacar(jogo));
    else if (item) partida.executar(() => usarItem(item, jogo));
    else return;
    // Sem isto, as setas e o espaço também rolariam a página.
    evento.preventDefault();
  }
}

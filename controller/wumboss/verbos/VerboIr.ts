import { inject, injectable } from 'inversify';
import { direcaoEntre } from '../../../model/grade/posicoes';
import { comando, type Comando } from '../../../model/nucleo/Comando';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import { Partida } from '../../../model/nucleo/Partida';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import type { Verbo } from '../../Verbo';
import { lerCasa } from '../../argumentos';
import { tudoCalmo } from '../entrada/arredores';

/** `ir X Y`, o comando do clique: vira uma série de `mover`, que para ao primeiro sinal de perigo. */
@injectable()
export class VerboIr implements Verbo {
  readonly nome = 'ir';
  readonly parametros = 'X Y';
  readonly descricao = 'anda até uma casa conhecida; com inimigo à vista, dá só um passo';

  /** @param partida - Quem recebe os passos. */
  constructor(@inject(Partida) private readonly partida: PartidaDoSubmundo) {}

  ler(palavras: readonly string[]): Comando['argumentos'] {
    return lerCasa(this.nome, palavras);
  }

  executar({ argumentos: [x, y] }: Comando): void {
    const { jogo } = this.partida;
    const { heroi, sala } = jogo;
    const rota = jogo.visao.rotaAte({ x: Number(x), y: Number(y) });
    if (!rota) throw new JogadaRecusada(`Você não conhece um caminho seguro até (${x}, ${y}).`);
    if (rota.length === 0) throw new JogadaRecusada('Você já está aí.');

    for (const casa of rota) {
      const vida = heroi.vida;
      const aceito = this.partida.executar(comando('mover', direcaoEntre(heroi.posicao, casa)));
      const comoPrevisto = aceito && jogo.sala === sala && sala.celula(casa).criatura === heroi;
      if (!comoPrevisto || heroi.vida < vida || !tudoCalmo(jogo)) return;
    }
  }
}

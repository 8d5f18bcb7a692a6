import { inject, injectable } from 'inversify';
import { escreverComando } from '../../../model/nucleo/Comando';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import { Partida } from '../../../model/nucleo/Partida';
import { LinhaDoTempo } from '../../../model/wumboss/retratos/LinhaDoTempo';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import type { Verbo } from '../../Verbo';

/** `desfazer`: volta a antes do último comando, mesmo que ele tenha causado a derrota. */
@injectable()
export class VerboDesfazer implements Verbo {
  readonly nome = 'desfazer';
  readonly sinonimos = ['undo'];
  readonly descricao = 'volta uma jogada; a partida deixa de valer recorde';

  /**
   * @param partida - A partida em que voltar.
   * @param linha - Quem sabe voltar nela.
   */
  constructor(
    @inject(Partida) private readonly partida: PartidaDoSubmundo,
    @inject(LinhaDoTempo) private readonly linha: LinhaDoTempo,
  ) {}

  executar(): void {
    const { partida } = this;
    const ultimo = partida.historico.at(-1);
    if (!ultimo) throw new JogadaRecusada('Não há jogada para desfazer.');
    if (partida.jogo.situacao === 'vitoria') {
      throw new JogadaRecusada('Uma vitória não se desfaz. Para jogar de novo, use "recomecar".');
    }
    if (!this.linha.voltar()) {
      throw new JogadaRecusada(
        'Não dá para voltar mais do que isto: os comandos de antes dariam outro jogo, porque as salas ' +
          'ou as entidades mudaram, ou porque uma delas depende de algo que fica fora da partida.',
      );
    }

    const primeiraAjuda = partida.ajudas.size === 0;
    partida.ajudas.add(this.nome);
    partida.publicar('restaurou', undefined);
    partida.publicar('avisou', {
      texto:
        `Você desfez "${escreverComando(ultimo.comando)}" e está no turno ${partida.jogo.turno}.` +
        (primeiraAjuda ? ' Esta partida não vale mais recorde.' : ''),
    });
    partida.publicar('mudou', undefined);
  }
}

import { inject, injectable } from 'inversify';
import { escreverComando } from '../../model/nucleo/Comando';
import { JogadaRecusada } from '../../model/nucleo/erros/JogadaRecusada';
import { Partida } from '../../model/nucleo/Partida';
import { LinhaDoTempo } from '../../model/wumboss/retratos/LinhaDoTempo';
import { refazer } from '../../model/wumboss/retratos/refazer';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { ORIGEM, type Origem } from '../salvamento/Origem';
import type { Verbo } from '../Verbo';

/** `desfazer`: volta a antes do último comando, mesmo que ele tenha causado a derrota. */
@injectable()
export class VerboDesfazer implements Verbo {
  readonly nome = 'desfazer';
  readonly sinonimos = ['undo'];
  readonly descricao = 'volta uma jogada; a partida deixa de valer recorde';
  private passadoPerdido = false;

  /**
   * @param partida - A partida em que voltar.
   * @param linha - Quem guarda os retratos dela.
   * @param origem - De onde ela veio.
   */
  constructor(
    @inject(Partida) private readonly partida: PartidaDoSubmundo,
    @inject(LinhaDoTempo) private readonly linha: LinhaDoTempo,
    @inject(ORIGEM) private readonly origem: Origem,
  ) {}

  executar(): void {
    const { partida } = this;
    const ultimo = partida.historico.at(-1);
    if (!ultimo) throw new JogadaRecusada('Não há jogada para desfazer.');
    if (partida.jogo.situacao === 'vitoria') {
      throw new JogadaRecusada('Uma vitória não se desfaz. Para jogar de novo, use "recomecar".');
    }
    if (!this.linha.voltar()) this.voltarPeloHistorico();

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

  /** Um jogo salvo não traz os retratos antigos, mas jogar o histórico de novo os recria. */
  private voltarPeloHistorico(): void {
    const { comecarDeNovo } = this.origem;
    if (!comecarDeNovo) throw new JogadaRecusada('Não dá para voltar mais do que isto.');
    const passado = this.passadoPerdido ? undefined : refazer(this.partida, comecarDeNovo);
    if (passado) this.linha.herdar(passado);
    if (this.linha.voltar()) return;
    this.passadoPerdido = true;
    throw new JogadaRecusada(
      'Não dá para voltar a antes do ponto em que o jogo foi salvo: ' +
        'as regras, as salas ou as entidades mudaram desde então.',
    );
  }
}

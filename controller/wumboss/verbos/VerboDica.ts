import { inject, injectable } from 'inversify';
import { escreverComando } from '../../../model/nucleo/Comando';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import { Partida } from '../../../model/nucleo/Partida';
import { sugerirJogada } from '../../../model/wumboss/robos/dica/sugerirJogada';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import type { Verbo } from '../../Verbo';

/** `dica`: sugere a próxima jogada e diz por quê. Quem decide continua sendo quem joga. */
@injectable()
export class VerboDica implements Verbo {
  readonly nome = 'dica';
  readonly descricao = 'sugere a próxima jogada; a partida deixa de valer recorde';

  /** @param partida - A partida a aconselhar. */
  constructor(@inject(Partida) private readonly partida: PartidaDoSubmundo) {}

  executar(): void {
    const { partida } = this;
    if (partida.jogo.situacao !== 'jogando') throw new JogadaRecusada('Esta partida já acabou.');
    const dica = sugerirJogada(partida.jogo);
    if (!dica) throw new JogadaRecusada('Com o que você viu até agora, não há o que sugerir.');

    partida.ajudas.add(this.nome);
    partida.publicar('avisou', {
      texto: `Dica: "${escreverComando(dica.comando)}". ${dica.motivo}`,
    });
    // A marca de ajuda faz parte do que se mostra e do que se salva.
    partida.publicar('mudou', undefined);
  }
}

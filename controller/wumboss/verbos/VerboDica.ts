import { inject, injectable } from 'inversify';
import { escreverComando } from '../../../model/nucleo/Comando';
import { Partida } from '../../../model/nucleo/Partida';
import * as conselheiro from '../../../model/wumboss/robos/dica/sugerirJogada';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import { Adiado } from '../../Adiado';
import type { Verbo } from '../../Verbo';

const CONSELHEIRO = new Adiado(conselheiro);

/** `dica`: sugere a próxima jogada e diz por quê. Quem decide continua sendo quem joga. */
@injectable()
export class VerboDica implements Verbo {
  readonly nome = 'dica';
  readonly descricao = 'sugere a próxima jogada; a partida deixa de valer recorde';

  /** @param partida - A partida a aconselhar. */
  constructor(@inject(Partida) private readonly partida: PartidaDoSubmundo) {}

  executar(): void {
    CONSELHEIRO.usar((modulo) => this.aconselhar(modulo));
  }

  private aconselhar({ sugerirJogada }: typeof conselheiro): void {
    const { partida } = this;
    const recusar = (motivo: string): void => partida.publicar('recusou', { motivo });
    if (partida.jogo.situacao !== 'jogando') return recusar('Esta partida já acabou.');
    const dica = sugerirJogada(partida.jogo);
    if (!dica) return recusar('Com o que você viu até agora, não há o que sugerir.');

    partida.ajudas.add(this.nome);
    partida.publicar('avisou', {
      texto: `Dica: "${escreverComando(dica.comando)}". ${dica.motivo}`,
    });
    // A marca de ajuda faz parte do que se mostra e do que se salva.
    partida.publicar('mudou', undefined);
  }
}

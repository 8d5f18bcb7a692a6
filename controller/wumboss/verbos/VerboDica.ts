import { inject, injectable, optional } from 'inversify';
import { escreverComando, type Comando } from '../../../model/nucleo/Comando';
import { Partida } from '../../../model/nucleo/Partida';
import * as conselheiro from '../../../model/wumboss/robos/dica/sugerirJogada';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import { Adiado } from '../../Adiado';
import type { Verbo } from '../../Verbo';

const CONSELHEIRO = new Adiado(conselheiro);

/** Identifica o {@link Instrutor} no contêiner. */
export const INSTRUTOR = Symbol('Instrutor');

/** Mostra uma jogada na tela, e a diz com outras palavras. Se não disser nada, vale o comando. */
export type Instrutor = (comando: Comando) => string | undefined;

/** `dica`: sugere a próxima jogada e diz por quê. Quem decide continua sendo quem joga. */
@injectable()
export class VerboDica implements Verbo {
  readonly nome = 'dica';
  readonly descricao = 'sugere a próxima jogada; a partida deixa de valer recorde';

  /**
   * @param partida - A partida a aconselhar.
   * @param instrutor - Só existe onde se joga sem digitar.
   */
  constructor(
    @inject(Partida) private readonly partida: PartidaDoSubmundo,
    @inject(INSTRUTOR) @optional() private readonly instrutor?: Instrutor,
  ) {}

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
    const jogada = this.instrutor?.(dica.comando) ?? `"${escreverComando(dica.comando)}"`;
    partida.publicar('avisou', { texto: `Dica: ${jogada}. ${dica.motivo}` });
    // A marca de ajuda faz parte do que se mostra e do que se salva.
    partida.publicar('mudou', undefined);
  }
}

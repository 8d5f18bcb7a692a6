import { ErroDoJogo } from './ErroDoJogo';

/** O texto digitado não é um comando. Nada muda na partida. */
export class ErroDeComando extends ErroDoJogo {
  /**
   * @param motivo - O que há de errado com o texto.
   * @param sugestao - O comando mais parecido, se houver algum.
   */
  constructor(
    motivo: string,
    readonly sugestao?: string,
  ) {
    super(sugestao === undefined ? motivo : `${motivo} Você quis dizer "${sugestao}"?`);
  }
}

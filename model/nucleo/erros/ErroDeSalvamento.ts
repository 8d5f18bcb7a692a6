import { ErroDoJogo } from './ErroDoJogo';

/** Por que não deu para salvar, abrir ou rever um jogo. */
export type MotivoDoErro =
  | 'danificado'
  | 'estranho'
  | 'mais-novo'
  | 'grande-demais'
  | 'entidade-desconhecida'
  | 'outras-regras'
  | 'armazenamento';

/** Um jogo não pôde ser salvo, aberto ou revisto. A partida e o que estava guardado não mudam. */
export class ErroDeSalvamento extends ErroDoJogo {
  /**
   * @param motivo - O tipo de problema, para os programas.
   * @param mensagem - A explicação, para as pessoas.
   */
  constructor(
    readonly motivo: MotivoDoErro,
    mensagem: string,
  ) {
    super(mensagem);
  }
}

/** O erro de um jogo salvo que não faz sentido. A causa completa a frase, sem o ponto final. */
export function danificado(causa: string): ErroDeSalvamento {
  return new ErroDeSalvamento('danificado', `O jogo salvo está danificado: ${causa}.`);
}

import { ErroDoJogo } from './ErroDoJogo';

/**
 * O comando existe, mas as regras não o permitem agora: há uma parede, acabaram as flechas...
 * Lance este erro antes de mudar qualquer coisa, pois uma jogada recusada não gasta o turno.
 */
export class JogadaRecusada extends ErroDoJogo {
  /** Recebe o mesmo que qualquer `Error`. */
  constructor(motivo?: string, opcoes?: { cause?: unknown }) {
    // Uma recusa não é um defeito, e anotar de que linha ela veio custaria mais que um turno inteiro.
    const erros: ErrorConstructor & { stackTraceLimit?: number } = Error;
    const limite = erros.stackTraceLimit;
    erros.stackTraceLimit = 0;
    super(motivo, opcoes);
    erros.stackTraceLimit = limite;
  }
}

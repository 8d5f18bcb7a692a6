/** Identifica o {@link Andamento} no contêiner. */
export const ANDAMENTO = Symbol('Andamento');

/** O que as telas podem saber do relógio. */
export interface Andamento {
  /** Se ele está andando, ou contando para começar. */
  readonly ligado: boolean;
  /** Quanto já passou do tique atual, de 0 a 1. */
  readonly fracao: number;
  /** O número da contagem regressiva, ou 0 se não há uma. */
  readonly contagem: number;
  /** Chama o observador a cada quadro em que o relógio está ligado, e uma vez quando ele para. */
  observar(observador: () => void): void;
}

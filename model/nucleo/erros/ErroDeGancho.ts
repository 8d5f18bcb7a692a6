import type { Ficha } from '../Ficha';
import { ErroDoJogo } from './ErroDoJogo';

/** Um gancho de uma entidade lançou um erro. A partida segue sem ele. */
export class ErroDeGancho extends ErroDoJogo {
  /**
   * @param ficha - A ficha de quem falhou.
   * @param gancho - O nome do método, como `agir`.
   * @param causa - O que ele lançou.
   * @param fatal - Se a entidade teve de sair de cena.
   */
  constructor(
    readonly ficha: Ficha,
    readonly gancho: string,
    causa: unknown,
    readonly fatal = false,
  ) {
    super(
      `Defeito em ${ficha.nome} (${ficha.id}), no gancho "${gancho}": ` +
        `${causa instanceof Error ? causa.message : String(causa)} ` +
        `— A partida continua sem ${fatal ? 'essa entidade' : 'esse gancho'}.`,
      { cause: causa },
    );
    // Quem procura o defeito quer a linha da entidade, e não a de quem o percebeu.
    if (causa instanceof Error) this.stack = causa.stack;
  }

  /** O mesmo texto para todas as falhas que são o mesmo defeito. */
  get chave(): string {
    return [this.ficha.id, this.gancho, this.fatal].join();
  }
}

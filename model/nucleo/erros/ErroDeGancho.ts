import type { Ficha } from '../Ficha';
import { ErroDoJogo } from './ErroDoJogo';

/** Um gancho de uma entidade lançou um erro. A partida segue sem ele. */
export class ErroDeGancho extends ErroDoJogo {
  /** As falhas de que ninguém foi avisado ainda, pelo nome do gancho: `goblin.agir`. */
  static readonly pendentes = new Map<string, ErroDeGancho>();

  /**
   * @param ficha - A ficha de quem falhou.
   * @param gancho - O nome do método, como `agir`.
   * @param causa - O que ele lançou.
   */
  constructor(
    readonly ficha: Ficha,
    readonly gancho: string,
    causa: unknown,
  ) {
    super(
      `Defeito em ${ficha.nome} (${ficha.id}), no gancho "${gancho}": ` +
        `${causa instanceof Error ? causa.message : String(causa)} ` +
        '— A partida continua sem esse gancho.',
      { cause: causa },
    );
    // Quem procura o defeito quer a linha da entidade, e não a de quem o percebeu.
    if (causa instanceof Error) this.stack = causa.stack;
  }
}

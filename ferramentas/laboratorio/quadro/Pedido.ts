/** O que a página pede ao jogo que roda no quadro. */
export interface Pedido {
  /** O id da entidade em teste. */
  readonly id: string;
  /** O verbo da ação em teste, sem acentos. */
  readonly verbo?: string;
  readonly lugar: 'arena' | 'caverna';
  /** Os ids do que o herói leva a mais. A última arma vai na mão. */
  readonly equipamento: readonly string[];
  /** Quem começa sob o efeito, quando a entidade é um. */
  readonly alvo: 'heroi' | 'inimigos';
  /** Os ids das entidades cujos ganchos o inspetor acompanha. */
  readonly criacoes: readonly string[];
}

/** O que é preciso fazer para vencer uma aventura. */
export type Meta =
  /** Pisar em uma saída. */
  | { readonly tipo: 'sair' }
  /** Não sobrar ninguém hostil em sala nenhuma. */
  | { readonly tipo: 'limpar' }
  /** Não sobrar ninguém hostil que tenha este id. */
  | { readonly tipo: 'derrotar'; readonly alvo: string }
  /** Ter na mochila o item que tem este id. */
  | { readonly tipo: 'pegar'; readonly alvo: string }
  /** Quem decide é uma das entidades, com `jogo.terminar('vitoria')`. */
  | { readonly tipo: 'livre' };

/** O que uma aventura conta e o que ela pede. São só dados, que vão junto para o jogo salvo. */
export interface Enredo {
  /** O nome da aventura. */
  readonly titulo: string;
  /** O que se lê antes de começar, um parágrafo por item. */
  readonly historia: readonly string[];
  /** A meta, nas palavras de quem escreveu a aventura. */
  readonly objetivo: string;
  /** A meta, como as regras a conferem. */
  readonly meta: Meta;
  /** O que se lê depois da vitória, um parágrafo por item. */
  readonly final: readonly string[];
  /** O que se lê ao chegar a cada sala pela primeira vez, em ordem de número. Pode ser vazio. */
  readonly chegadas: readonly string[];
}

/** O que existe acima de uma partida: a página do navegador, ou o programa no terminal. */
export interface Sessao {
  /** Troca a partida atual por outra igual, desde o começo. */
  recomecar(): void;
  /** Deixa a partida. */
  sair(): void;
}

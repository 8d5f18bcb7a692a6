/** De onde vêm as teclas. No navegador é a página; nos testes, um objeto de mentira. */
export interface Janela {
  /** Chama o ouvinte a cada tecla que for para o jogo. Devolve a função que o dispensa. */
  ouvirTeclas(ouvinte: (evento: KeyboardEvent) => void): () => void;
}

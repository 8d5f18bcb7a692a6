/** Uma entidade pronta do livro de receitas. */
export interface Receita {
  readonly titulo: string;
  readonly arquivo: string;
  readonly texto: string;
}

/** O que a construção do site deixa pronto para o laboratório. */
export interface Kit {
  /** Os arquivos do Wumboss, sem os outros jogos. */
  readonly jogo: Readonly<Record<string, string>>;
  /** A arena e o inspetor, que só entram no jogo dentro do laboratório. */
  readonly quadro: Readonly<Record<string, string>>;
  readonly receitas: readonly Receita[];
}

/** O script que traz o kit, dentro de `criar/`. */
export const KIT = 'kit.js';

import type { Comando } from '../model/nucleo/Comando';

/** Um comando que o interpretador sabe ler. Escreva as palavras em minúsculas e sem acentos. */
export interface Verbo {
  /** A palavra que vai no `Comando`. */
  readonly nome: string;
  /** Outros jeitos de começar o mesmo comando. Podem ter mais de uma palavra. */
  readonly sinonimos?: readonly string[];
  /** Argumentos que dispensam o verbo: "norte" vale por "mover norte". */
  readonly atalhos?: readonly string[];
  /** O que vem depois do verbo, para a ajuda: `DIREÇÃO`, `X Y`... */
  readonly parametros?: string;
  /** O que ele faz, para a ajuda. */
  readonly descricao: string;
  /** Lê o que veio depois do verbo, ou lança `ErroDeComando`. Se faltar, nada pode vir depois. */
  ler?(palavras: readonly string[]): Comando['argumentos'];
  /** Cumpre um comando que não é assunto das regras. Se faltar, o comando vai para a partida. */
  executar?(comando: Comando): void;
}

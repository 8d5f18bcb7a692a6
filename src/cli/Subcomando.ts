import type { Terminal } from './Terminal';

/** Uma opção da linha de comando, como `--porta N`. */
export interface Opcao {
  /** O nome do valor que ela leva, para a ajuda. Se faltar, ela é só um interruptor. */
  readonly valor?: string;
  /** O que ela faz. */
  readonly descricao: string;
}

/** O que foi digitado depois do nome do subcomando, já conferido. */
export interface Pedido {
  /** O que não é opção, na ordem em que veio. */
  readonly argumentos: readonly string[];
  /** As opções dadas, pelo nome sem os traços. Um interruptor tem o valor `''`. */
  readonly opcoes: ReadonlyMap<string, string>;
}

/** Algo que `wumboss` sabe fazer. Cada arquivo de `src/cli/comandos/` exporta um `subcomando`. */
export interface Subcomando {
  /** A palavra que vem depois de `wumboss`. */
  readonly nome: string;
  /** O que ele faz, em uma linha. */
  readonly descricao: string;
  /** Os nomes dos argumentos. Entre colchetes, é opcional: `['ARQ']`, `['[JOGO]']`. */
  readonly argumentos: readonly string[];
  /** As opções que ele aceita, pelo nome sem os traços. */
  readonly opcoes: Readonly<Record<string, Opcao>>;
  /** Linhas de comando que a ajuda mostra. */
  readonly exemplos: readonly string[];
  /**
   * Faz o serviço e devolve o código de saída. Um `ErroDeOpcao` lançado aqui vira o código 2;
   * qualquer outro erro, o código 1.
   */
  executar(pedido: Pedido, terminal: Terminal): number | Promise<number>;
}

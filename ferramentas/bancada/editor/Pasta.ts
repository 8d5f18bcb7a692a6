import type { Projeto } from '../projeto/Projeto';

/** Os arquivos que se editam, e quem os guarda. O editor não sabe de onde eles vêm. */
export interface Pasta {
  /** Cada mudança dá um mapa novo. */
  readonly arquivos: Projeto;
  /** Diz se um arquivo não pode mudar. Sem este método, todos podem. */
  ehSoDeLeitura?(caminho: string): boolean;
  /** Muda ou cria um arquivo. */
  escrever(caminho: string, texto: string): void;
  /** Troca todos os arquivos, de um jeito que {@link restaurar} desfaz. */
  substituir(arquivos: Projeto, motivo: string): void;
  /** Desfaz a última troca. */
  restaurar(): void;
}

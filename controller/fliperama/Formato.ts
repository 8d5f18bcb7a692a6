import type { Revisao } from '../arquivos/Revisao';
import { textoDoMapa } from '../arquivos/textoDoMapa';

/** O tipo de arquivo que um jogo abre. */
export interface Formato<Mapa = unknown> {
  /** Como se chama um arquivo destes, em minúsculas: `labirinto`. */
  readonly nome: string;
  /** As terminações de costume: `['.ber']`. */
  readonly extensoes: readonly string[];
  /** Lê o texto, anotando os problemas na revisão. Se ficar algum erro, o mapa é descartado. */
  ler(texto: string, revisao: Revisao): Mapa;
  /** O mapa como foi entendido, para `wumboss validar`: um símbolo por casa. */
  linhas(mapa: Mapa): readonly string[];
  /** Diz se um texto, mesmo com erros, tem cara de ser deste jogo e de nenhum outro. */
  reconhece(texto: string): boolean;
  /** Se fica com o texto que reconhece, mesmo que outro jogo também o reconheça. */
  readonly inconfundivel?: boolean;
}

/** Lê os bytes de um arquivo, ou lança `ErroDeArquivo`. Os avisos ficam na revisão. */
export function lerMapa<Mapa>(formato: Formato<Mapa>, bytes: Uint8Array, revisao: Revisao): Mapa {
  const mapa = formato.ler(textoDoMapa(bytes, revisao), revisao);
  revisao.concluir();
  return mapa;
}

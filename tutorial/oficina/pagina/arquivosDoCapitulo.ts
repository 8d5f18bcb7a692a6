import type { CapituloDaOficina } from '../progresso/tipos';

/** Os arquivos em que os passos e o desafio mexem, na ordem em que a lição os visita. */
export function arquivosDoCapitulo({ passos, solucao }: CapituloDaOficina): string[] {
  return [...new Set([...passos, solucao].flatMap(({ mudancas }) => [...mudancas.keys()]))];
}

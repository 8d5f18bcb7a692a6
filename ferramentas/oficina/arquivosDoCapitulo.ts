import { SO_DELA } from '../capitulos/soDela';
import type { CapituloDaOficina } from '../progresso/tipos';

/** Os arquivos em que os passos e o desafio mexem, na ordem em que a lição os visita, e os só dela. */
export function arquivosDoCapitulo({ passos, solucao }: CapituloDaOficina): string[] {
  const daLicao = [...passos, solucao].flatMap(({ mudancas }) => [...mudancas.keys()]);
  return [...new Set([...daLicao, ...SO_DELA])];
}

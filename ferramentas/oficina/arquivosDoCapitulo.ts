import { SO_DELA } from '../capitulos/soDela';
import type { CapituloSemTexto } from '../capitulos/Capitulo';

/** Os arquivos em que os passos e o desafio mexem, na ordem em que a lição os visita, e os só dela. */
export function arquivosDoCapitulo({ passos, solucao }: CapituloSemTexto): string[] {
  const daLicao = [...passos, solucao].flatMap(({ mudancas }) => [...mudancas.keys()]);
  return [...new Set([...daLicao, ...SO_DELA])];
}

import type { Posicao } from '../nucleo/Posicao';
import { dentro, type Tamanho } from './Grade';
import { mesmaPosicao, vizinhas, type Criterio } from './posicoes';

/** Uma casa alcançada pela busca, com o fio que leva de volta à origem. */
interface Rastro {
  readonly posicao: Posicao;
  readonly anterior: Rastro | undefined;
}

/**
 * A busca em largura: visita as casas a 1 passo, depois as a 2, e assim por diante, até chegar a
 * uma que sirva. Devolve o rastro dela, que é sempre o mais curto.
 */
function buscar(
  tamanho: Tamanho,
  origem: Posicao,
  podePisar: Criterio,
  serve: Criterio,
): Rastro | undefined {
  const visitadas = new Array<boolean>(tamanho.largura * tamanho.altura);
  const indice = ({ x, y }: Posicao): number => y * tamanho.largura + x;
  const fila: Rastro[] = [{ posicao: origem, anterior: undefined }];
  visitadas[indice(origem)] = true;

  // A fila cresce enquanto é percorrida: cada casa põe as vizinhas no fim.
  for (const anterior of fila) {
    for (const posicao of vizinhas(anterior.posicao)) {
      if (!dentro(posicao, tamanho) || visitadas[indice(posicao)]) continue;
      visitadas[indice(posicao)] = true;
      if (serve(posicao)) return { posicao, anterior };
      if (podePisar(posicao)) fila.push({ posicao, anterior });
    }
  }
  return undefined;
}

/**
 * Os passos até a casa mais próxima que sirva, sem contar a origem; `undefined` se não há caminho.
 * A casa de chegada não precisa passar por `podePisar`: ela pode ser a de quem se quer alcançar.
 */
export function caminhoAteAchar(
  tamanho: Tamanho,
  origem: Posicao,
  podePisar: Criterio,
  serve: Criterio,
): Posicao[] | undefined {
  if (serve(origem)) return [];
  let rastro = buscar(tamanho, origem, podePisar, serve);
  if (!rastro) return undefined;
  const passos: Posicao[] = [];
  for (; rastro.anterior; rastro = rastro.anterior) passos.push(rastro.posicao);
  return passos.reverse();
}

/** Os passos de um caminho mais curto até o destino; `undefined` se não há caminho. */
export function caminhoMaisCurto(
  tamanho: Tamanho,
  origem: Posicao,
  destino: Posicao,
  podePisar: Criterio,
): Posicao[] | undefined {
  return caminhoAteAchar(tamanho, origem, podePisar, (casa) => mesmaPosicao(casa, destino));
}

/** A origem e todas as casas a que se chega a partir dela, das mais próximas às mais distantes. */
export function alcancaveis(tamanho: Tamanho, origem: Posicao, podePisar: Criterio): Posicao[] {
  const casas = [origem];
  const anotar = (casa: Posicao): boolean => {
    if (!podePisar(casa)) return false;
    casas.push(casa);
    return true;
  };
  buscar(tamanho, origem, anotar, () => false);
  return casas;
}

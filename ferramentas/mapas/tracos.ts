import { alcancaveis } from '../../model/grade/caminhos';
import type { Posicao } from '../../model/nucleo/Posicao';
import type { Trecho } from './JogoDeMapas';
import { medir, simboloEm, type Linhas } from './Mapa';

/** As casas de um trecho, em ordem de leitura. */
export function casasDo({ x, y, largura, altura }: Trecho): Posicao[] {
  return Array.from({ length: largura * altura }, (_, i) => ({
    x: x + (i % largura),
    y: y + Math.floor(i / largura),
  }));
}

/** O retângulo cheio que tem estes dois cantos. */
export function retangulo(de: Posicao, ate: Posicao): Posicao[] {
  return casasDo({
    x: Math.min(de.x, ate.x),
    y: Math.min(de.y, ate.y),
    largura: Math.abs(ate.x - de.x) + 1,
    altura: Math.abs(ate.y - de.y) + 1,
  });
}

/** Uma casa e todas as iguais que estão ligadas a ela. */
export function mancha(linhas: Linhas, origem: Posicao): Posicao[] {
  const simbolo = simboloEm(linhas, origem);
  return alcancaveis(medir(linhas), origem, (casa) => simboloEm(linhas, casa) === simbolo);
}

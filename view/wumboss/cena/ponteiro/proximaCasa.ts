import type { Direcao } from '../../../../model/grade/Direcao';
import { vizinha } from '../../../../model/grade/posicoes';
import type { Posicao } from '../../../../model/nucleo/Posicao';

/** Das casas que ficam para este lado, a mais próxima, dando a vez às que estão em linha reta. */
export function proximaCasa(
  de: Posicao,
  direcao: Direcao,
  casas: readonly Posicao[],
): Posicao | undefined {
  const passo = vizinha({ x: 0, y: 0 }, direcao);
  const adiante = ({ x, y }: Posicao): number => (x - de.x) * passo.x + (y - de.y) * passo.y;
  const deLado = ({ x, y }: Posicao): number =>
    Math.abs((x - de.x) * passo.y + (y - de.y) * passo.x);
  const custo = (casa: Posicao): number => adiante(casa) + 2 * deLado(casa);
  return casas.filter((casa) => adiante(casa) > 0).sort((a, b) => custo(a) - custo(b))[0];
}

import type { Posicao } from '../nucleo/Posicao';
import { vizinhas, type Criterio } from './posicoes';

/** Diz a quantos passos da origem fica uma casa: `Infinity`, se não há caminho. */
export type Regua = (casa: Posicao) => number;

/** Mede a sala a partir da origem, dando a volta nos obstáculos. */
export function medirPassos(origem: Posicao, podePisar: Criterio): Regua {
  const endereco = ({ x, y }: Posicao): string => `${x},${y}`;
  const passos = new Map([[endereco(origem), 0]]);
  const regua: Regua = (casa) => passos.get(endereco(casa)) ?? Infinity;

  const fila = [origem];
  for (const casa of fila) {
    for (const vizinha of vizinhas(casa)) {
      if (passos.has(endereco(vizinha)) || !podePisar(vizinha)) continue;
      passos.set(endereco(vizinha), regua(casa) + 1);
      fila.push(vizinha);
    }
  }
  return regua;
}

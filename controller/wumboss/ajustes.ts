import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Planta } from '../../model/wumboss/Planta';
import type { Ajustes } from '../fliperama/Ajustes';

/** Os ajustes de uma mesa do Wumboss, com os nomes que as regras e os jogos salvos usam. */
export function opcoesDe({ semente, escolhas, mapa }: Ajustes): OpcoesDaPartida {
  const { modo = 'classico', heroi, dificuldade } = escolhas;
  return {
    semente,
    modo,
    ...(heroi !== undefined && { heroi }),
    ...(dificuldade !== undefined && { dificuldade }),
    ...(mapa !== undefined && { sala: mapa as Planta }),
  };
}

/** O caminho inverso de {@link opcoesDe}. */
export function ajustesDe(opcoes: OpcoesDaPartida): Ajustes<Planta> {
  const { semente, modo, heroi, dificuldade, sala } = opcoes;
  const escolhas = {
    modo,
    ...(heroi !== undefined && { heroi }),
    ...(dificuldade !== undefined && { dificuldade }),
  };
  return { semente, escolhas, mapa: sala };
}

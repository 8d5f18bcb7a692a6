import { ContainerModule, type ResolutionContext } from 'inversify';
import { Controle } from '../../../controller/Controle';
import { Interpretador } from '../../../controller/Interpretador';
import { Escrivao, type Portaria } from '../../../controller/wumboss/Escrivao';
import { Partida } from '../../../model/nucleo/Partida';
import { LinhaDoTempo } from '../../../model/wumboss/retratos/LinhaDoTempo';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';

/** Faz tudo o que muda a partida passar pelo histórico. */
export const modulo = new ContainerModule(({ onActivation }) => {
  onActivation<Portaria>(Controle, comEscrivao);
});

/** Põe o escrivão em volta de um controle. */
export function comEscrivao(mesa: ResolutionContext, controle: Portaria): Portaria {
  const partida = mesa.get<PartidaDoSubmundo>(Partida);
  return new Escrivao(controle, mesa.get(Interpretador), partida, mesa.get(LinhaDoTempo));
}

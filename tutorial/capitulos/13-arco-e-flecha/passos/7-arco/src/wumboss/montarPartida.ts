import { Partida } from '../../model/nucleo/Partida';
import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Faquinha } from '../../model/wumboss/entidades/itens/Faquinha';
import { montarSala } from '../../model/wumboss/montarSala';
import { Submundo, type PartidaDoSubmundo } from '../../model/wumboss/Submundo';

const LINHAS = [
  'PPPPPPPPPPP',
  'P____P___kP',
  'P_e__P_o__P',
  'P_________P',
  'P_a__P____P',
  'PPP_PP_s__P',
  'P_______PPP',
  'P_g_______P',
  'Pr_____u__P',
  'P_g____h_>P',
  'PPPPPPPPPPP',
];

/** Cria cada peça do modelo e entrega a ela as outras de que precisa. */
export function montarPartida(): PartidaDoSubmundo {
  const heroi = new Heroi();
  heroi.guardar(new Faquinha());
  return new Partida(new Submundo(montarSala(LINHAS), heroi));
}

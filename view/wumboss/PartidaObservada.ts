import type { Submundo } from '../../model/wumboss/Submundo';
import type { Observada } from '../Observada';

/** Uma partida de O Submundo de Wumboss, como as telas a recebem. */
export type PartidaObservada = Observada<Submundo>;

import { ContainerModule } from 'inversify';
import { avisarDosDefeitos, RELATOR } from '../../../controller/wumboss/avisarDosDefeitos';
import { Partida } from '../../../model/nucleo/Partida';
import { OBSERVADOR } from '../../tokens';

/** Faz o erro de um gancho virar um aviso, dado uma vez por partida. */
export const modulo = new ContainerModule(({ bind }) => {
  bind(OBSERVADOR).toResolvedValue(avisarDosDefeitos, [
    Partida,
    { serviceIdentifier: RELATOR, optional: true },
  ]);
});

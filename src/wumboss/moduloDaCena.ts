import { ContainerModule } from 'inversify';
import { OBSERVADORES_DA_CENA } from '../../view/wumboss/observadoresDaCena';
import { OBSERVADOR } from '../tokens';

/** A cena e os sons de uma partida. */
export const moduloDaCena = new ContainerModule(({ bind }) => {
  for (const classe of OBSERVADORES_DA_CENA) {
    bind(classe).toSelf();
    bind(OBSERVADOR).toService(classe);
  }
});

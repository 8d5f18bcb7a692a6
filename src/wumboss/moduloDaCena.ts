import { ContainerModule } from 'inversify';
import { escolherCenario } from '../../controller/wumboss/escolherCenario';
import { CENOGRAFIA, type Cenografia } from '../../view/wumboss/cena/cenario/Cenografia';
import { OBSERVADORES_DA_CENA } from '../../view/wumboss/observadoresDaCena';
import { OBSERVADOR } from '../tokens';
import { CENARIOS } from './cenarios';

/** A cena e os sons de uma partida. */
export const moduloDaCena = new ContainerModule(({ bind }) => {
  bind<Cenografia>(CENOGRAFIA).toConstantValue((sala) => escolherCenario(sala, CENARIOS));
  for (const classe of OBSERVADORES_DA_CENA) {
    bind(classe).toSelf();
    bind(OBSERVADOR).toService(classe);
  }
});

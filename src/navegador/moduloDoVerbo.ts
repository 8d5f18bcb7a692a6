import { ContainerModule } from 'inversify';
import { VERBO } from '../../controller/tokens';
import type { Verbo } from '../../controller/Verbo';

/** Ensina ao interpretador um comando que só existe na página, como `pausar`. */
export function moduloDoVerbo(verbo: Verbo): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(VERBO).toConstantValue(verbo);
  });
}

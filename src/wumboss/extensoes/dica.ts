import { ContainerModule } from 'inversify';
import { VERBO } from '../../../controller/tokens';
import { VerboDica } from '../../../controller/wumboss/verbos/VerboDica';

/** Acrescenta o comando `dica` a toda partida. */
export const modulo = new ContainerModule(({ bind }) => {
  bind(VERBO).to(VerboDica);
});
